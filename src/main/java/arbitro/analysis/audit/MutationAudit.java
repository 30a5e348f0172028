package arbitro.analysis.audit;

import arbitro.analysis.audit.Trial.Fate;
import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.grading.Battery;
import arbitro.grading.Candidate;
import arbitro.model.audit.MutationScore;
import arbitro.model.spec.Variant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Scores a battery on the mutants of its references, and searches inputs for the survivors. */
final class MutationAudit {
  private final Inquiry inquiry;
  private final Supplier<FreshInputs> fresh;

  MutationAudit(Inquiry inquiry, Supplier<FreshInputs> fresh) {
    this.inquiry = inquiry;
    this.fresh = fresh;
  }

  MutationScore run(long seed, Deadline deadline) {
    Battery battery = inquiry.battery();
    Deadline forTrials = deadline.share(0.8);
    Probes probes = Probes.of(inquiry, battery.exercise().cases(), forTrials);
    List<Mutant> mutants =
        probes.byReference().keySet().stream()
            .flatMap(
                program ->
                    Mutant.allOf(program, battery.evaluator().reference(program).source()).stream())
            .toList();
    List<Trial> trials = Gauntlet.run(inquiry, mutants, probes, seed, forTrials);
    Map<Fate, List<Trial>> byFate = trials.stream().collect(Collectors.groupingBy(Trial::fate));
    Function<Fate, List<Trial>> with = fate -> byFate.getOrDefault(fate, List.of());
    List<MutationScore.Survivor> survivors =
        search(with.apply(Fate.SURVIVED).stream().map(Trial::mutant).toList(), deadline.share(0.8));
    // A sample of the mutants would call tests idle that only the others need.
    boolean complete = with.apply(Fate.UNTRIED).isEmpty() && !with.apply(Fate.KILLED).isEmpty();
    return new MutationScore(
        with.apply(Fate.KILLED).size(),
        survivors,
        with.apply(Fate.UNBUILT).size(),
        with.apply(Fate.UNTRIED).size(),
        with.apply(Fate.UNDECIDED).size(),
        complete ? IdleTests.find(inquiry, probes, trials, deadline) : List.of());
  }

  private List<MutationScore.Survivor> search(List<Mutant> survivors, Deadline deadline) {
    if (survivors.isEmpty() || fresh.get().tests().isEmpty()) {
      return survivors.stream().map(mutant -> mutant.survivor(Optional.empty())).toList();
    }
    Deadline forTrials = deadline.share(0.7);
    Probes probes = Probes.of(inquiry, fresh.get().tests(), forTrials);
    Runnable done = inquiry.phase("survivors", survivors.size());
    List<Trial> trials =
        inquiry
            .workers()
            .map(
                survivors,
                mutant -> {
                  Trial trial = Trial.run(inquiry, mutant, probes.facing(mutant), forTrials);
                  done.run();
                  return trial;
                });
    if (trials.stream().anyMatch(trial -> trial.fate() == Fate.UNTRIED)) {
      inquiry.note(
          "budget", "The budget ran out before every survivor had met every generated input.");
    }
    List<Failure> failures = trials.stream().flatMap(trial -> failure(trial).stream()).toList();
    Iterator<Failure> shrunk = SharedShrinking.shrink(inquiry, failures, deadline).iterator();
    return trials.stream()
        .map(
            trial ->
                trial
                    .mutant()
                    .survivor(trial.killer().map(kill -> fresh.get().witness(shrunk.next()))))
        .toList();
  }

  private Optional<Failure> failure(Trial trial) {
    return trial
        .killer()
        .map(
            kill -> {
              Candidate candidate = trial.mutant().candidate(inquiry.battery());
              Variant variant = kill.probe().variant();
              return new Failure(
                  kill.probe().test(),
                  variant,
                  kill.finding(),
                  test -> inquiry.battery().asReference(candidate, variant, test));
            });
  }
}
