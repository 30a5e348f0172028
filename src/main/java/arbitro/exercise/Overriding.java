package arbitro.exercise;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.Labelled;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Overrides;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.Variant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays the command line's options over an exercise of any format. */
final class Overriding {
  private static final String CHECKER = "checker";
  private static final List<String> TAKE_CFLAGS = List.of("c", "cpp");

  private final Exercise exercise;
  private final Overrides overrides;
  private final Optional<Program> checker;

  private Overriding(Exercise exercise, Overrides overrides) {
    this.exercise = exercise;
    this.overrides = overrides;
    checker =
        overrides
            .compare()
            .filter(CHECKER::equalsIgnoreCase)
            .flatMap(mode -> Folders.programIn(exercise.folder(), CHECKER));
  }

  static Exercise apply(Exercise exercise, Overrides overrides) {
    Overriding overriding = new Overriding(exercise, overrides);
    return new Exercise(
        exercise.name(),
        exercise.title(),
        exercise.folder(),
        exercise.languages(),
        overriding.toolchains(exercise.toolchains()),
        AllCases.map(exercise, overriding::test).groups(),
        exercise.variants().stream().map(overriding::variant).toList(),
        exercise.authoring(),
        exercise.advice(),
        exercise.policy());
  }

  private Variant variant(Variant variant) {
    return new Variant(
        variant.name(),
        overrides.reference().or(variant::reference),
        variant.referenceArgs(),
        variant.bonus());
  }

  private Case test(Case test) {
    Limits own = test.run().limits();
    Limits timed = overrides.timeLimit().map(own::withTime).orElse(own);
    return new Case(
        test.id(),
        test.origin(),
        test.visible(),
        test.build().withToolchains(toolchains(test.build().toolchains())),
        test.run().withLimits(overrides.memoryBytes().map(timed::withMemory).orElse(timed)),
        overrides.compare().map(mode -> criterion(test, mode)).orElse(test.criterion()),
        test.answers(),
        test.hint());
  }

  /**
   * Replaces the exercise-wide flags. Those that a group or a test adds stay: they may pick its
   * driver.
   */
  private Map<String, ToolchainSpec> toolchains(Map<String, ToolchainSpec> own) {
    if (overrides.cflags().isEmpty()) {
      return own;
    }
    Map<String, ToolchainSpec> all = new HashMap<>(own);
    for (String language : TAKE_CFLAGS) {
      ToolchainSpec spec = own.getOrDefault(language, ToolchainSpec.DEFAULT);
      int replaced =
          exercise.toolchains().getOrDefault(language, ToolchainSpec.DEFAULT).flags().size();
      List<String> flags =
          Stream.concat(overrides.cflags().get().stream(), spec.flags().stream().skip(replaced))
              .toList();
      all.put(
          language,
          new ToolchainSpec(
              flags, spec.main(), spec.only(), spec.ignore(), spec.timeFactor(), spec.commands()));
    }
    return all;
  }

  private Criterion criterion(Case test, String label) {
    Criterion own = test.criterion();
    if (label.equalsIgnoreCase(CHECKER)) {
      return own instanceof Comparison ? byChecker() : own;
    }
    Mode mode = Labelled.parse(Mode.class, label).orElseThrow(() -> unknownMode(label));
    if (own instanceof Criterion.Checked checked && checked.interactive()) {
      throw new InputException(
          test.origin()
              + ": the test is interactive, so only its interactor can judge it. Leave out --compare.");
    }
    if (own instanceof Comparison old && mode != Mode.EXACT) {
      return new Comparison(mode, old.ignoreCase(), old.absolute(), old.relative(), old.anyOrder());
    }
    return own instanceof Criterion.SourceRule ? own : Comparison.of(mode);
  }

  private Criterion byChecker() {
    return new Criterion.Checked(
        checker.orElseThrow(
            () ->
                new InputException(
                    "--compare checker needs a program in "
                        + exercise.folder().resolve(CHECKER)
                        + ", but there is none. Put its source files in that folder.")),
        List.of(),
        false,
        Fraction.ONE);
  }

  private static InputException unknownMode(String label) {
    List<String> known =
        Stream.concat(Arrays.stream(Mode.values()).map(Mode::label), Stream.of(CHECKER)).toList();
    return new InputException(
        "--compare cannot be \"" + label + "\". " + Spelling.advice(label, known));
  }
}
