package arbitro.report;

import arbitro.model.Blob;
import arbitro.model.Fraction;
import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.cohort.Adjustment;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import arbitro.model.result.BuildError;
import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Feedback;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Made-up results for a three-test exercise. Whatever belongs to its hidden test says SECRET. */
public final class Samples {
  public static final String HOSTILE = "<script>document.title='owned'</script>\"'&\033[2J\u202e";
  public static final ExerciseSummary EXERCISE =
      new ExerciseSummary(
          "sum",
          "Sum of two numbers",
          "f1",
          points(10),
          List.of(
              new GroupSummary("open", points(4), false),
              new GroupSummary("closed", points(6), false)),
          List.of(
              new TestSummary("open/small", "open", true, List.of(), Optional.of(excerpt("3 4\n"))),
              new TestSummary(
                  "open/large",
                  "open",
                  true,
                  List.of("--base", "two words"),
                  Optional.of(excerpt("30 40\n"))),
              new TestSummary(
                  "closed/edge",
                  "closed",
                  false,
                  List.of("SECRET-argument"),
                  Optional.of(excerpt("SECRET-input\n")))));
  public static final RunInfo RUN = run(Lang.EN, false);

  private Samples() {}

  public static RunInfo run(Lang lang, boolean reveal) {
    return new RunInfo(
        "1.0",
        "namespaces",
        Map.of("compare", "exact"),
        Map.of("c", "gcc 12"),
        lang,
        reveal,
        Optional.empty());
  }

  public static Results of(StudentResult... students) {
    return new Results(EXERCISE, RUN, List.of(students));
  }

  /** Every status and every kind of feedback. */
  public static Results mixed() {
    return of(
        correct("correct"),
        wrong("off-by-one", "8\n"),
        wrong("rounds-up", "8\n"),
        wrong("hostile", HOSTILE + "\n"),
        uncompiled("no-semicolon", true),
        ungraded("absent", Status.MISSING, ""),
        ungraded("bad-zip", Status.UNREADABLE, "the archive is damaged"),
        struck("unlucky"));
  }

  /** A class of any size, in which two students in three fail. */
  public static Results large(int size) {
    return new Results(
        EXERCISE,
        RUN,
        IntStream.range(0, size)
            .mapToObj(i -> i % 3 == 0 ? correct("s" + i) : wrong("s" + i, 8 + i % 3 + "\n"))
            .toList());
  }

  public static StudentResult correct(String id) {
    return graded(
        id,
        4,
        6,
        List.of(passed("open/small", 2), passed("open/large", 2), passed("closed/edge", 6)));
  }

  /** Prints {@code output} in place of 7, and fails the hidden test too. */
  public static StudentResult wrong(String id, String output) {
    Feedback small =
        new Feedback(
            "Line 1: expected \"7\", got \"" + output.strip() + "\".",
            List.of("Mind the carry."),
            Optional.of(difference("7\n", output, 1, false)),
            Optional.of(excerpt("debug\n")),
            output,
            Optional.of(
                new Feedback.Shrunk(
                    excerpt("0 1\n"),
                    "A smaller sum is wrong too.",
                    Optional.of(difference("1\n", "2\n", 1, false)))));
    return graded(
        id,
        2,
        0,
        List.of(
            failed("open/small", Verdict.WRONG_ANSWER, 2, small),
            passed("open/large", 2),
            secret(Verdict.WRONG_ANSWER)));
  }

  /** Fails its first test with this difference and nothing else. */
  public static StudentResult showing(Difference difference) {
    Feedback feedback =
        new Feedback(
            "The output differs.",
            List.of(),
            Optional.of(difference),
            Optional.empty(),
            "b",
            Optional.empty());
    return graded(
        "drawer",
        2,
        6,
        List.of(
            failed("open/small", Verdict.WRONG_ANSWER, 2, feedback),
            passed("open/large", 2),
            passed("closed/edge", 6)));
  }

  public static StudentResult uncompiled(String id, boolean visible) {
    Feedback feedback =
        new Feedback(
            "It does not compile for this test.",
            List.of(),
            Optional.empty(),
            Optional.empty(),
            "c",
            Optional.empty());
    List<String> ids = EXERCISE.tests().stream().map(TestSummary::id).toList();
    String messages = visible ? "main.c:3: error: expected ';'" : "SECRET-driver.c:1: error";
    return new StudentResult(
        new Student(id, ""),
        Status.COMPILE_ERROR,
        "",
        "c",
        Optional.of(grade(0, 0)),
        ids.stream()
            .map(
                test ->
                    failed(test, Verdict.COMPILE_ERROR, test.startsWith("open") ? 2 : 6, feedback))
            .toList(),
        List.of(
            new BuildError(
                messages, List.of(visible ? "End each statement." : "SECRET-hint"), ids, visible)),
        List.of(),
        Map.of());
  }

  /** The checker crashed on the hidden test. */
  public static StudentResult struck(String id) {
    return new StudentResult(
        new Student(id, ""),
        Status.JUDGE_ERROR,
        "the checker crashed on SECRET-input",
        "c",
        Optional.empty(),
        List.of(passed("open/small", 2), passed("open/large", 2), secret(Verdict.JUDGE_ERROR)),
        List.of(),
        List.of(),
        Map.of());
  }

  public static StudentResult ungraded(String id, Status status, String reason) {
    return new StudentResult(
        new Student(id, ""),
        status,
        reason,
        "",
        Optional.empty(),
        List.of(),
        List.of(),
        List.of(),
        Map.of());
  }

  /** Right on every test, but late, adjusted and flagged. */
  public static StudentResult late(String id, String name) {
    Grade grade =
        new Grade(
            new BigDecimal("6.50"),
            points(65),
            "strict",
            points(0),
            points(2),
            1,
            new BigDecimal("-1.50"),
            List.of(new Adjustment(new BigDecimal("-1.50"), "no comments")),
            Map.of("open", points(4), "closed", points(6)));
    return new StudentResult(
        new Student(id, name),
        Status.GRADED,
        "",
        "c",
        Optional.of(grade),
        correct(id).tests(),
        List.of(),
        List.of(new Flag("several-mains", "SECRET-flag"), new Flag("commented-code", "main.c:1")),
        Map.of());
  }

  public static Difference difference(String expected, String actual, int line, boolean strict) {
    return new Difference("", Optional.of(excerpt(expected)), excerpt(actual), line, strict);
  }

  public static Excerpt excerpt(String text) {
    return Excerpt.head(Blob.of(text), Integer.MAX_VALUE - 1);
  }

  private static StudentResult graded(String id, int open, int closed, List<TestResult> tests) {
    return new StudentResult(
        new Student(id, ""),
        Status.GRADED,
        "",
        "c",
        Optional.of(grade(open, closed)),
        tests,
        List.of(),
        List.of(),
        Map.of("main.c", excerpt("#include <stdio.h>\nint main(void) {}\n")));
  }

  private static Grade grade(int open, int closed) {
    return new Grade(
        points(open + closed),
        points(10 * (open + closed)),
        "",
        points(0),
        points(0),
        0,
        points(0),
        List.of(),
        Map.of("open", points(open), "closed", points(closed)));
  }

  private static TestResult secret(Verdict verdict) {
    Feedback feedback =
        new Feedback(
            "SECRET-message",
            List.of("SECRET-note"),
            Optional.of(difference("SECRET-expected\n", "SECRET-actual\n", 1, false)),
            Optional.of(excerpt("SECRET-errors\n")),
            "SECRET-behaviour",
            Optional.of(
                new Feedback.Shrunk(excerpt("SECRET-shrunk\n"), "SECRET", Optional.empty())));
    return new TestResult(
        "closed/edge", verdict, points(0), points(6), 987_654, 987_654, Optional.of(feedback));
  }

  private static TestResult passed(String test, int max) {
    return new TestResult(
        test, Verdict.ACCEPTED, points(max), points(max), 3, 1500, Optional.empty());
  }

  private static TestResult failed(String test, Verdict verdict, int max, Feedback feedback) {
    return new TestResult(test, verdict, points(0), points(max), 3, 1500, Optional.of(feedback));
  }

  private static BigDecimal points(int whole) {
    return Fraction.of(whole).rounded();
  }
}
