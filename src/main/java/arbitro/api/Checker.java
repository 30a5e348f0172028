package arbitro.api;

import java.util.List;

/**
 * Judges what a program printed. The class needs a constructor without parameters, and each test
 * gets a new instance. An exception is a {@code judge-error}, never a pass or a fail.
 */
public interface Checker {
  /**
   * Called only after clean runs.
   *
   * @param outputs what the program printed: one text, or one for each of the test's {@code runs}
   */
  Ruling check(TestData test, List<String> outputs);
}
