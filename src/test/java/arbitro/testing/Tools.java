package arbitro.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that some tests need beyond a JDK, gcc and g++. */
public final class Tools {
  private Tools() {}

  /**
   * The program, by its name on the PATH or by its path. Without it the test is skipped, and in CI
   * it fails.
   */
  public static Path require(String program) {
    Optional<Path> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder).resolve(program))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(
        found.isPresent() || "true".equals(System.getenv("CI")),
        "install " + program + " to run this test");
    return found.orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }
}
