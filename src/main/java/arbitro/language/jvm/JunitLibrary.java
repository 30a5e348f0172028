package arbitro.language.jvm;

import arbitro.language.support.Builds;
import arbitro.language.support.Launch;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Steps;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * JUnit and the judge's harness for it, in folders that every Step may read.
 *
 * @param harness the folder of the harness's classes
 */
record JunitLibrary(Path jar, Path harness) {
  private static final String JAR = "junit.jar";
  private static final String HARNESS = "ArbitroHarness";

  /** Starting JUnit is not the program's time. */
  private static final Duration START_UP = Duration.ofSeconds(2);

  static JunitLibrary prepare(Javac javac, Steps steps) {
    FileTree junit = FileTree.of(JAR, Blob.resource("arbitro/junit/" + JAR));
    Path jar = steps.shared(junit.hash(), () -> junit).resolve(JAR);
    FileTree source =
        FileTree.of(HARNESS + ".java", Blob.resource("arbitro/language/jvm/" + HARNESS + ".java"));
    FileTree classes =
        Javac.classes(
            Builds.required(
                javac.compile(source, FileTree.EMPTY, Optional.of(jar), List.of()),
                "cannot compile the JUnit harness"));
    return new JunitLibrary(jar, steps.shared(classes.hash(), () -> classes));
  }

  /**
   * The harness and JUnit come first on the class path, so that no student's class replaces theirs.
   */
  Launch.Invocation invocation(
      Jvm jvm, List<String> classPath, List<String> options, Limits limits) {
    List<String> whole =
        Stream.concat(Stream.of(harness.toString(), jar.toString()), classPath.stream()).toList();
    List<String> asserting = Stream.concat(options.stream(), Stream.of("-ea")).toList();
    return jvm.invocation(whole, asserting, HARNESS, limits.withTime(limits.time().plus(START_UP)))
        .seeing(harness)
        .seeing(Objects.requireNonNull(jar.getParent()));
  }
}
