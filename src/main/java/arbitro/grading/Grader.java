package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.language.Detection;
import arbitro.language.Source;
import arbitro.model.Fraction;
import arbitro.model.JudgeException;
import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import arbitro.model.result.Grade;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Case;
import arbitro.sandbox.Outcome;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Grades submissions on a battery. Safe for many threads. */
public final class Grader {
  private static final int SOURCE_LINES = 2000;
  private static final int MOST_SOURCES = 50;

  private final Battery battery;
  private final Lang lang;

  /** A class repeats itself: sharing equal values keeps ten thousand results in a small heap. */
  private final Map<Feedback, Optional<Feedback>> feedbacks = new ConcurrentHashMap<>();

  private final Map<Fraction, BigDecimal> rounded = new ConcurrentHashMap<>();

  /** Feedback is written in {@code lang}. */
  public Grader(Battery battery, Lang lang) {
    this.battery = battery;
    this.lang = lang;
  }

  /** One student's result. Whatever is wrong with the submission is in it, and is not thrown. */
  public StudentResult grade(Submission submission) {
    try {
      Work work = submission.work().get();
      if (!(work instanceof Work.Readable readable)) {
        return work instanceof Work.Unreadable unreadable
            ? ungraded(submission, Status.UNREADABLE, unreadable.reason().in(lang))
            : ungraded(submission, Status.MISSING, "");
      }
      Detection detection = battery.evaluator().detect(readable.program());
      if (detection instanceof Detection.Unrecognised unknown) {
        return ungraded(submission, Status.UNREADABLE, unknown.reason().in(lang));
      }
      return grade(
          submission.flagged(readable.flags()),
          battery.evaluator().candidate(detection.orRefuse(readable.program())));
    } catch (JudgeException e) {
      return ungraded(submission, Status.JUDGE_ERROR, String.valueOf(e.getMessage()));
    } catch (RuntimeException | StackOverflowError e) {
      // A bug that one submission sets off must not cost the rest of the class their grades.
      return ungraded(
          submission,
          Status.JUDGE_ERROR,
          "internal error: "
              + e
              + " at "
              + Arrays.stream(e.getStackTrace()).findFirst().map(Object::toString).orElse("?"));
    }
  }

  private StudentResult grade(Submission submission, Candidate candidate) {
    Source source = candidate.source();
    Advice advice = battery.exercise().advice();
    Findings findings = Examiner.examine(battery, candidate);
    Scorer scorer = new Scorer(battery.exercise(), source.language(), findings);
    Scorecard card = scorer.best();
    Status status = scorer.status(card);
    String reason =
        findings
            .all()
            .filter(finding -> finding.verdict() == Verdict.JUDGE_ERROR)
            .flatMap(finding -> finding.explanation().stream())
            .map(why -> why.message().in(lang))
            .min(Comparator.naturalOrder())
            .orElse("");
    Optional<Grade> grade =
        status == Status.JUDGE_ERROR
            ? Optional.empty()
            : Optional.of(scorer.grade(card, submission.daysLate(), submission.adjustments()));
    List<Flag> flags =
        Stream.concat(submission.flags().stream(), Remarks.flags(advice, source, lang).stream())
            .toList();
    return new StudentResult(
        submission.student(),
        status,
        reason,
        source.language(),
        grade,
        tests(candidate, card),
        Remarks.buildErrors(advice, candidate, card, lang),
        flags,
        sources(source));
  }

  private List<TestResult> tests(Candidate candidate, Scorecard card) {
    // A second run costs a build or a wait, so only the failure that is read first gets one.
    Optional<String> diagnosed =
        card.lines().stream()
            .filter(line -> Diagnosis.helps(line.test(), line.finding()))
            .min(Comparator.comparing(line -> !line.test().visible()))
            .map(line -> line.test().id());
    List<TestResult> tests = new ArrayList<>(card.lines().size());
    for (Scorecard.Line line : card.lines()) {
      Case test = line.test();
      Finding finding = line.finding();
      if (diagnosed.filter(test.id()::equals).isPresent()) {
        finding = finding.withNotes(Diagnosis.notes(candidate, test, finding));
      }
      Outcome.Usage usage = finding.usage();
      tests.add(
          new TestResult(
              test.id(),
              finding.verdict(),
              rounded.computeIfAbsent(line.points(), Fraction::rounded),
              rounded.computeIfAbsent(line.max(), Fraction::rounded),
              usage.cpu().toMillis(),
              usage.peakBytes() / 1024,
              feedback(test, finding)));
    }
    return tests;
  }

  private Optional<Feedback> feedback(Case test, Finding finding) {
    boolean judged =
        finding.verdict() != Verdict.SKIPPED
            && finding.verdict() != Verdict.JUDGE_ERROR
            && finding.verdict() != Verdict.COMPILE_ERROR;
    return finding
        .explanation()
        .map(why -> judged ? why.withNotes(test.hint().stream().toList()) : why)
        .flatMap(why -> feedbacks.computeIfAbsent(why.in(lang, finding.verdict()), Optional::of));
  }

  private static Map<String, Excerpt> sources(Source source) {
    Map<String, Excerpt> sources = new TreeMap<>();
    source.files().files().entrySet().stream()
        .limit(MOST_SOURCES)
        .forEach(file -> sources.put(file.getKey(), Excerpt.head(file.getValue(), SOURCE_LINES)));
    return sources;
  }

  private static StudentResult ungraded(Submission submission, Status status, String reason) {
    return new StudentResult(
        submission.student(),
        status,
        reason,
        "",
        Optional.empty(),
        List.of(),
        List.of(),
        submission.flags(),
        Map.of());
  }
}
