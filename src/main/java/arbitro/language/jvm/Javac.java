package arbitro.language.jvm;

import arbitro.language.support.Builds;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.Tool;
import arbitro.model.FileTree;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Compiles Java sources: in a warm compiler when one answers, and else with a fresh javac. */
final class Javac {
  /** For a JVM that compiles: its work is too short for the optimising compiler to repay. */
  static final List<String> JVM_OPTIONS =
      List.of(
          "-Xmx1g",
          "-Xss16m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-Dfile.encoding=UTF-8",
          "-Duser.language=en");

  private static final String OUTPUT = Project.PRIVATE + "/classes";
  // An annotation processor would be student code inside the compiler. Inline concatenation saves
  // each run about 30 ms.
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-implicit:none",
          "-encoding",
          "UTF-8",
          "-g",
          "-XDstringConcat=inline",
          "-Xmaxerrs",
          Integer.toString(Diagnostics.ERRORS_SHOWN),
          "-d",
          OUTPUT);

  private final Jdk jdk;
  private final Steps steps;
  private final WarmCompilers warm;

  Javac(Jdk jdk, Steps steps) {
    this.jdk = jdk;
    this.steps = steps;
    this.warm = new WarmCompilers(jdk, steps.sandbox());
  }

  /** The classes that a compilation made, at their package paths. */
  static FileTree classes(Outcome outcome) {
    return outcome.files().inside(OUTPUT);
  }

  /** A folder of classes, the working folder, and the jars in it. */
  static List<String> classPath(String folder, FileTree data) {
    return Stream.concat(
            Stream.of(folder, "."),
            data.files().keySet().stream()
                .filter(path -> path.endsWith(".jar"))
                .map(Names::asArgument))
        .distinct()
        .toList();
  }

  /**
   * Compiles sources.
   *
   * @param libraries class files at their package paths, and jars
   * @param sharedJar a further jar, in a folder from {@link Steps#shared}
   */
  Outcome compile(
      FileTree sources, FileTree libraries, Optional<Path> sharedJar, List<String> flags) {
    List<String> classPath = new ArrayList<>(classPath(".", libraries));
    sharedJar.ifPresent(jar -> classPath.add(jar.toString()));
    List<String> arguments = new ArrayList<>(OPTIONS);
    arguments.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    arguments.addAll(flags);
    arguments.addAll(sources.files().keySet());
    List<String> command =
        Stream.concat(JVM_OPTIONS.stream().map(option -> "-J" + option), arguments.stream())
            .toList();
    Toolchain toolchain =
        sharedJar
            .map(jar -> Tool.seeing(jdk.toolchain(), Objects.requireNonNull(jar.getParent())))
            .orElse(jdk.toolchain());
    Step step =
        Builds.step(
            jdk.tool("javac").command(command),
            libraries.under(sources),
            List.of(OUTPUT + "/"),
            toolchain);
    return steps.run(
        step,
        "javac",
        plain -> warm.compile(plain, arguments, OUTPUT).orElseGet(() -> cold(plain)));
  }

  private Outcome cold(Step step) {
    Outcome outcome = steps.sandbox().run(step);
    String printed = Builds.printed(outcome);
    // Status 2 is a bad flag, and these words are a JVM that never came to read the sources.
    if (outcome.exitedWith(2)
        || printed.startsWith("Error")
        || printed.contains(": No space left on device\n")) {
      return Builds.required(
          outcome, "javac cannot work with this exercise's flags, or on this machine");
    }
    return outcome;
  }
}
