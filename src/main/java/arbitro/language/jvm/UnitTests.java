package arbitro.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.language.Build;
import arbitro.language.Executable;
import arbitro.language.Executable.Fault;
import arbitro.language.Source;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Launch;
import arbitro.language.support.Names;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Case;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs an instructor's JUnit 5 class, which was among the provided files of a Java build. */
public final class UnitTests {
  /** Set in a run's environment, it starts the harness instead of the program's own main. */
  static final String MARK = "ARBITRO_JUNIT";

  /** The status with which the harness ends when every method has run. */
  private static final int FINISHED = 86;

  private static final Pattern ASSERTION =
      Pattern.compile(
          "(?s)(?:org\\.opentest4j\\.\\w+|java\\.lang\\.AssertionError)(?:: (.*?))?(?:\\R\\tat .*|\\s*)");

  private final Steps steps;
  private final Executable executable;
  private final RunSpec run;
  private final String className;
  // It depends on the program's own classes, so no program can hold it, and a regrade has the same.
  private final String password;

  /** One line from the harness. */
  private record Report(String status, String trace) {}

  /** The class may be named without its package. */
  public UnitTests(Steps steps, Executable executable, RunSpec run, String className) {
    this.steps = steps;
    this.executable = executable;
    this.run = run;
    this.className =
        executable.products().files().keySet().stream()
            .filter(path -> Names.endsWith(path, className.replace('.', '/') + ".class"))
            .min(Comparator.comparingInt(String::length))
            .map(path -> path.replaceFirst("\\.class$", "").replace('/', '.'))
            .orElse(className);
    this.password = executable.products().hash().hex();
  }

  /**
   * The methods that run on the reference, sorted by name.
   *
   * @throws InputException unless there are some, and the reference passes them all
   */
  public static List<String> list(Steps steps, Source reference, Case template, String className) {
    String where = template.origin() + ": the JUnit class " + className;
    if (!reference.language().equals("java")) {
      throw new InputException(
          where + " needs a reference solution in Java, which its methods are listed from.");
    }
    Build build = reference.build(template.build());
    if (!(build instanceof Build.Built built)) {
      throw new InputException(
          where + " does not compile with the reference:\n" + ((Build.Failed) build).messages());
    }
    // The whole class must come to its end here, however many methods share the time.
    RunSpec patient = template.run().withLimits(Launch.slowed(template.run().limits(), 10));
    UnitTests tests = new UnitTests(steps, built.executable(), patient, className);
    Outcome outcome = tests.launch(List.of());
    SortedMap<String, Report> reports = tests.reports(outcome);
    if (!outcome.exitedWith(FINISHED)) {
      throw new InputException(
          where
              + " does not run to its end on the reference ("
              + outcome.ending().name().toLowerCase(Locale.ROOT).replace('_', ' ')
              + ").\n"
              + Diagnostics.bounded(outcome.errors().text().lines().limit(5).toList()));
    }
    reports.forEach(
        (method, report) -> {
          if (report.status().equals("failed")) {
            throw new InputException(
                where
                    + ": the reference fails "
                    + method
                    + ". "
                    + tests.fault(report).message().in(Lang.EN));
          }
        });
    List<String> methods =
        reports.entrySet().stream()
            .filter(each -> each.getValue().status().equals("passed"))
            .map(Map.Entry::getKey)
            .toList();
    if (methods.isEmpty()) {
      throw new InputException(
          where + " runs no test. Mark its methods with org.junit.jupiter.api.Test.");
    }
    return methods;
  }

  /** One JVM serves the whole class; a method that it never reported on gets one of its own. */
  public UnitResult result(String method) {
    Report report = reports(launch(List.of())).get(method);
    if (report == null) {
      Outcome alone = launch(List.of(method));
      report = reports(alone).get(method);
      if (report == null) {
        return new UnitResult.Unreported(alone);
      }
    }
    return report.status().equals("passed")
        ? new UnitResult.Passed()
        : new UnitResult.Failed(fault(report));
  }

  private Outcome launch(List<String> method) {
    Map<String, String> env = new HashMap<>(run.env());
    env.put(MARK, "1");
    List<String> args = Stream.concat(Stream.of(className), method.stream()).toList();
    Blob input = Blob.of(password + "\n" + run.input().text());
    return steps.run(
        executable.step(
            new RunSpec(
                input,
                args,
                env,
                run.files(),
                RunSpec.Expectation.DEFAULT,
                run.limits(),
                false,
                1,
                List.of()),
            0));
  }

  private SortedMap<String, Report> reports(Outcome outcome) {
    SortedMap<String, Report> reports = new TreeMap<>();
    Pattern.compile("\n" + password + " (\\w+) (\\S+) ([\\w+/]*+={0,2})(?=\n)")
        .matcher(outcome.output().text())
        .results()
        .filter(line -> line.group(3).length() % 4 == 0)
        .forEach(
            line ->
                reports.putIfAbsent(
                    line.group(2),
                    new Report(
                        line.group(1),
                        new String(Base64.getDecoder().decode(line.group(3)), UTF_8))));
    return reports;
  }

  private Fault fault(Report report) {
    Matcher assertion = ASSERTION.matcher(report.trace());
    if (assertion.matches()) {
      String said =
          Diagnostics.bounded(
              Objects.requireNonNullElse(assertion.group(1), "")
                  .strip()
                  .lines()
                  .limit(10)
                  .toList());
      return new Fault(
          Verdict.WRONG_ANSWER,
          said.isEmpty()
              ? Message.of("language.unit-failed")
              : Message.of("language.unit-failed-saying", said),
          List.of(),
          "assertion");
    }
    // Any other exception is explained as if it had ended the program.
    Outcome crash =
        new Outcome(
            Outcome.Ending.EXITED,
            1,
            Blob.EMPTY,
            Blob.of(StackTrace.HEADING + report.trace()),
            FileTree.EMPTY,
            Outcome.Usage.NONE);
    return executable
        .fault(run, crash)
        .orElseGet(
            () ->
                new Fault(
                    Verdict.WRONG_ANSWER,
                    Message.of("language.unit-failed"),
                    List.of(),
                    "assertion"));
  }
}
