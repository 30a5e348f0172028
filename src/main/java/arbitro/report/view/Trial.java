package arbitro.report.view;

import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.TestResult;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * One student on one test, as far as the reader may see it.
 *
 * @param number the test's place in the exercise, from 1
 * @param open false when only the name, the verdict and the points may be shown. The input,
 *     arguments, feedback and measurements are then gone, so that no report can leak them
 */
public record Trial(int number, TestSummary test, TestResult result, boolean open) {
  static Trial closed(int number, TestSummary test, TestResult result) {
    return new Trial(
        number,
        new TestSummary(test.id(), test.group(), test.visible(), List.of(), Optional.empty()),
        new TestResult(
            result.test(), result.verdict(), result.points(), result.max(), 0, 0, Optional.empty()),
        false);
  }

  public boolean passed() {
    return result.verdict() == Verdict.ACCEPTED;
  }

  /** The feedback's sentence; empty when there is none. */
  public String message() {
    return result.feedback().isPresent() ? result.feedback().get().message() : "";
  }

  /** The arguments as one would type them. */
  public String commandLine() {
    StringJoiner line = new StringJoiner(" ");
    for (String argument : test.args()) {
      boolean bare =
          !argument.isEmpty()
              && argument
                  .chars()
                  .allMatch(c -> Character.isLetterOrDigit(c) || "-_=+.,:/@%".indexOf(c) >= 0);
      line.add(bare ? argument : "'" + argument.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }
}
