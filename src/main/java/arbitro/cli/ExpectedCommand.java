package arbitro.cli;

import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.report.view.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro expected}. */
@Command(
    description = "Write every test's input and expected output as .in and .out files.",
    footer = {"%nExample:", "  arbitro expected lab1 -o answers"})
final class ExpectedCommand implements Action {
  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "Where the files go.")
  private Path output;

  @Mixin private VariantOption variant;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Exercise loaded = options.load(context, exercise);
    String name = variant.of(loaded).name();
    List<Case> cases;
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      cases = Battery.prepare(bench.evaluator(loaded)).exercise().cases();
    }
    List<Case> answered = cases.stream().filter(test -> test.criterion().needsAnswer()).toList();
    try {
      Files.createDirectories(output);
      for (Case test : answered) {
        Answer answer = test.answers().getOrDefault(name, Answer.NONE);
        answer
            .files()
            .movedTo(test.id() + ".expected")
            .with(test.id() + ".in", test.run().input())
            .with(test.id() + ".out", answer.output())
            .writeTo(output);
      }
    } catch (IOException e) {
      throw new InputException(
          output + ": cannot write " + e.getMessage() + ". Name another folder with -o", e);
    }
    int rest = cases.size() - answered.size();
    context
        .out()
        .println(
            "Wrote "
                + answered.size()
                + " tests to "
                + Printable.of(output.toString())
                + (rest == 0
                    ? "."
                    : ". The other "
                        + rest
                        + " have no fixed output: they are games, source rules or the like."));
    return Exit.DONE;
  }
}
