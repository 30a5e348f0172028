package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.grading.Candidate;
import arbitro.grading.Evaluator;
import arbitro.language.Detection;
import arbitro.model.audit.ClassAudit;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Runs generated inputs on the submissions that have full marks. */
final class SubmissionAudit {
  private final Inquiry inquiry;
  private final FreshInputs fresh;
  private final AtomicInteger unfinished = new AtomicInteger();

  private record Charge(String student, Failure failure, boolean withMajority) {}

  SubmissionAudit(Inquiry inquiry, FreshInputs fresh) {
    this.inquiry = inquiry;
    this.fresh = fresh;
  }

  ClassAudit run(List<Submission> submissions, Deadline deadline) {
    Deadline forRuns = deadline.share(0.75);
    Runnable done = inquiry.phase("submissions", submissions.size());
    List<Contender> contenders = new ArrayList<>();
    inquiry
        .workers()
        .map(
            submissions,
            submission -> {
              Optional<Contender> contender =
                  forRuns.passed() ? Optional.empty() : examine(submission, forRuns);
              unfinished.addAndGet(forRuns.passed() ? 1 : 0);
              done.run();
              return contender;
            })
        .forEach(contender -> contender.ifPresent(contenders::add));
    List<Majority> majorities =
        fresh.tests().stream().flatMap(test -> Majority.on(test, contenders)).toList();
    Optional<ClassAudit.Suspicion> suspicion =
        majorities.stream()
            .max(Comparator.comparingInt(majority -> majority.members().size()))
            .map(majority -> majority.suspicion(inquiry, fresh, deadline.share(0.3)));
    Set<String> doubted =
        majorities.stream().map(majority -> majority.test().id()).collect(Collectors.toSet());
    List<Charge> charges =
        contenders.stream().flatMap(contender -> charge(contender, doubted).stream()).toList();
    return new ClassAudit(
        submissions.size(),
        contenders.size(),
        unfinished.get(),
        dissents(charges, deadline),
        suspicion);
  }

  private Optional<Contender> examine(Submission submission, Deadline deadline) {
    Evaluator evaluator = inquiry.battery().evaluator();
    if (submission.work().get() instanceof Work.Readable work
        && evaluator.detect(work.program()) instanceof Detection.Recognised known) {
      Candidate candidate = evaluator.candidate(known.source());
      return Optional.of(Contender.fullMarks(inquiry, candidate))
          .filter(variants -> !variants.isEmpty())
          .map(
              variants ->
                  Contender.meet(
                      inquiry,
                      submission.student().id(),
                      candidate,
                      variants,
                      fresh.tests(),
                      deadline));
    }
    return Optional.empty();
  }

  /** The shortest input that it fails, preferring one on which the reference is not in doubt. */
  private Optional<Charge> charge(Contender contender, Set<String> doubted) {
    return fresh.tests().stream()
        .flatMap(test -> contender.failureOn(test).stream())
        .map(
            failure ->
                new Charge(contender.student(), failure, doubted.contains(failure.test().id())))
        .min(Comparator.comparing(Charge::withMajority));
  }

  private List<ClassAudit.Dissent> dissents(List<Charge> charges, Deadline deadline) {
    List<ClassAudit.Dissent> dissents = new ArrayList<>();
    // Apart, so that an input on which the reference is in doubt is offered to no one else.
    for (boolean withMajority : List.of(false, true)) {
      List<Charge> alike =
          charges.stream().filter(charge -> charge.withMajority() == withMajority).toList();
      List<Failure> shrunk =
          SharedShrinking.shrink(inquiry, alike.stream().map(Charge::failure).toList(), deadline);
      for (int i = 0; i < alike.size(); i++) {
        dissents.add(
            new ClassAudit.Dissent(
                alike.get(i).student(), fresh.witness(shrunk.get(i)), withMajority));
      }
    }
    dissents.sort(Comparator.comparing(ClassAudit.Dissent::student));
    return dissents;
  }
}
