package arbitro.api;

import java.util.List;
import java.util.Optional;

/** The test that a checker, an interactor or a validator is asked about. */
public interface TestData {
  /** The content of the test's {@code .in} file. */
  String input();

  /** The expected output; empty when the test has none. */
  String answer();

  /** The arguments that the exercise gives this helper. */
  List<String> args();

  /** A file of the working folder: a provided one, the test's own, or one of its output files. */
  Optional<String> file(String path);
}
