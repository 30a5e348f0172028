package arbitro.cli;

import arbitro.exercise.disk.LanguageIds;
import arbitro.exercise.pack.Bundle;
import arbitro.exercise.pack.JudgeJar;
import arbitro.grading.Battery;
import arbitro.model.Blob;
import arbitro.model.InputException;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.report.store.Replacement;
import arbitro.report.view.Printable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro pack}. */
@Command(
    description = "Make a self-check kit for students, or an autograder for Gradescope.",
    footer = {"%nExample:", "  arbitro pack lab1 --for students -o lab1.zip"})
final class PackCommand implements Action {
  /** What {@code --for} takes. */
  enum Target {
    STUDENTS,
    GRADESCOPE
  }

  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Option(
      names = "--for",
      paramLabel = "students|gradescope",
      required = true,
      description = "A kit has the visible tests only; an autograder has them all.")
  private Target target;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The zip to write.")
  private Path output;

  @Mixin private FeedbackOptions feedback;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    if (target == Target.STUDENTS && feedback.reveal()) {
      throw new InputException(
          "--reveal: a kit holds no hidden test. To put a test in it, set \"visible: true\"");
    }
    if (Files.isDirectory(output)) {
      throw new InputException(output + ": is a folder. Name the zip to write with -o");
    }
    Exercise loaded = options.load(context, exercise);
    Exercise prepared;
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      prepared = Battery.prepare(bench.evaluator(loaded)).exercise();
    }
    Blob judge = JudgeJar.running(Main.class);
    Bundle bundle =
        target == Target.STUDENTS
            ? Bundle.forStudents(prepared, judge, feedback.lang())
            : Bundle.forGradescope(prepared, judge, feedback.lang(), feedback.reveal());
    Replacement.ofBinaryFile(output, bundle::zip);
    cautions(bundle.exercise()).forEach(context::warn);
    context
        .out()
        .println(
            "Wrote "
                + Printable.line(output.toString())
                + ", with "
                + bundle.exercise().cases().size()
                + " of the "
                + prepared.cases().size()
                + " tests.");
    return Exit.DONE;
  }

  private List<String> cautions(Exercise packed) {
    List<String> cautions = new ArrayList<>();
    if (target == Target.STUDENTS) {
      if (packed.cases().stream().anyMatch(test -> test.criterion() instanceof Criterion.Checked)) {
        cautions.add(
            "the visible tests need the checker, so students can read its source in the kit");
      }
      return cautions;
    }
    if (packed.policy().late().isPresent()) {
      cautions.add("the autograder takes no late penalty: set the deadline in Gradescope");
    }
    new TreeMap<>(packed.toolchains())
        .forEach(
            (language, spec) -> {
              if (!LanguageIds.BUILT_IN.contains(language)) {
                cautions.add(
                    "setup.sh does not install "
                        + language
                        + ": add a line that does"
                        + spec.commands().install().map(how -> " (" + how + ")").orElse(""));
              }
            });
    return cautions;
  }
}
