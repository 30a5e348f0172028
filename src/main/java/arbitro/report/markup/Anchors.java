package arbitro.report.markup;

import arbitro.model.Verdict;
import arbitro.model.result.BuildError;
import arbitro.model.result.TestResult;
import java.util.List;

/** Where on a student's page each test is told. */
final class Anchors {
  private Anchors() {}

  /** The place of a test's failure, or else of its row in the table. */
  static String test(int number) {
    return "t" + number;
  }

  static String build(int index) {
    return "build" + (index + 1);
  }

  /** The place that says why a test failed. */
  static String cause(List<BuildError> builds, TestResult result, int number) {
    for (int i = 0; result.verdict() == Verdict.COMPILE_ERROR && i < builds.size(); i++) {
      if (builds.get(i).tests().contains(result.test())) {
        return build(i);
      }
    }
    return test(number);
  }
}
