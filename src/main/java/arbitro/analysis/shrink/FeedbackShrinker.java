package arbitro.analysis.shrink;

import arbitro.grading.Battery;
import arbitro.grading.Candidate;
import arbitro.judge.Finding;
import arbitro.model.Blob;
import arbitro.model.Lang;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Adds a shrunk input to a student's first failure.
 *
 * @param reveal hidden tests may be shrunk too; otherwise nothing is derived from them
 * @param budget for each student
 */
public record FeedbackShrinker(Battery battery, Lang lang, boolean reveal, Duration budget) {
  private static final int INPUT_LINES = 60;

  /** The result, unchanged when no failure can be shrunk or none gets smaller. */
  public StudentResult shrink(Submission submission, StudentResult result) {
    Optional<Variant> variant =
        result
            .grade()
            .flatMap(
                grade ->
                    battery.exercise().variants().stream()
                        .filter(known -> known.name().equals(grade.variant()))
                        .findFirst());
    Optional<Case> test = variant.flatMap(found -> firstFailure(result, found));
    if (test.isEmpty() || !(submission.work().get() instanceof Work.Readable work)) {
      return result;
    }
    Candidate candidate =
        battery
            .evaluator()
            .candidate(battery.evaluator().detect(work.program()).orRefuse(work.program()));
    return shrunk(candidate, test.get(), variant.get())
        .map(
            shrunk ->
                result.withTests(
                    result.tests().stream()
                        .map(row -> row.test().equals(test.get().id()) ? with(row, shrunk) : row)
                        .toList()))
        .orElse(result);
  }

  private Optional<Case> firstFailure(StudentResult result, Variant variant) {
    Set<String> failed =
        result.tests().stream()
            .filter(row -> Failure.isFault(row.verdict()))
            .map(TestResult::test)
            .collect(Collectors.toSet());
    return battery.exercise().cases().stream()
        .filter(
            test ->
                failed.contains(test.id())
                    && (reveal || test.visible())
                    && FailureShrinker.applies(test, variant))
        .findFirst();
  }

  private Optional<Feedback.Shrunk> shrunk(Candidate candidate, Case test, Variant variant) {
    Function<Case, Finding> judge =
        any -> Objects.requireNonNull(candidate.evaluate(any).get(variant.name()));
    Failure failure = new Failure(test, variant, judge.apply(test), judge);
    if (!Failure.isFault(failure.finding().verdict())) {
      // It does not fail every time.
      return Optional.empty();
    }
    Failure smallest = FailureShrinker.shrink(battery, failure, Deadline.in(budget));
    Blob input = smallest.test().run().input();
    Feedback feedback = smallest.feedback(lang);
    return input.size() < test.run().input().size()
        ? Optional.of(
            new Feedback.Shrunk(
                Excerpt.head(input, INPUT_LINES), feedback.message(), feedback.difference()))
        : Optional.empty();
  }

  private static TestResult with(TestResult row, Feedback.Shrunk shrunk) {
    return new TestResult(
        row.test(),
        row.verdict(),
        row.points(),
        row.max(),
        row.timeMs(),
        row.memoryKib(),
        row.feedback().map(feedback -> feedback.withShrunk(shrunk)));
  }
}
