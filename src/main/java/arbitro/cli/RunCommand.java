package arbitro.cli;

import arbitro.grading.Candidate;
import arbitro.judge.Attempt;
import arbitro.judge.Finding;
import arbitro.language.Executable;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro run}. */
@Command(
    description = "Run the reference, or your program, on the keyboard.",
    footer = {"%nExample:", "  arbitro run lab1"})
final class RunCommand implements Action {
  private static final Duration THINKING_TIME = Duration.ofHours(12);

  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "Your program (default: the exercise's reference).")
  private @Nullable Path path;

  @Option(
      names = "--test",
      paramLabel = "ID",
      description = "Use this test's provided files and arguments.")
  private @Nullable String test;

  @Mixin private VariantOption variant;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Exercise loaded = options.load(context, exercise);
    Variant chosen = variant.of(loaded);
    Program program =
        path != null
            ? Locations.program(Locations.without(List.of(path), loaded.folder()))
            : chosen
                .reference()
                .orElseThrow(
                    () ->
                        new InputException(
                            loaded.name()
                                + " comes without its reference. Name a program to run: arbitro run EXERCISE PATH"));
    Case setting = setting(loaded);
    List<String> args =
        Stream.concat(
                path == null ? chosen.referenceArgs().stream() : Stream.empty(),
                test == null ? Stream.empty() : setting.run().args().stream())
            .toList();
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      Candidate candidate = bench.evaluator(loaded).reference(program);
      Executable executable = candidate.build(setting.build()).orRefuse(program);
      Step step = executable.step(setting.run().withArgs(args), System.nanoTime());
      Limits limits = step.limits();
      Outcome outcome =
          Keyboard.run(
              context,
              bench.steps().sandbox(),
              step.withLimits(
                  limits.withTime(limits.time().multipliedBy(10)).withWall(THINKING_TIME)));
      new Attempt(bench.steps(), candidate.source(), executable, setting)
          .faultOf(outcome)
          .flatMap(Finding::explanation)
          .ifPresent(why -> context.say("arbitro: " + why.message().in(Lang.EN)));
      return Exit.DONE;
    }
  }

  /** The named test, or else the one that adds least to what the exercise provides. */
  private Case setting(Exercise loaded) {
    return loaded.groups().stream()
        .flatMap(Group::casesAndTemplates)
        .filter(each -> test == null || each.id().equals(test))
        .min(
            Comparator.comparing((Case each) -> !each.visible())
                .thenComparing(each -> each.build().provided().size()))
        .orElseThrow(
            () ->
                new InputException(
                    loaded.name() + " has no test `" + test + "`. A test's id is <group>/<name>"));
  }
}
