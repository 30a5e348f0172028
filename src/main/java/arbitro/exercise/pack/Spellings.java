package arbitro.exercise.pack;

import arbitro.model.Fraction;
import arbitro.model.Limits;
import arbitro.model.Units;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.SourceQuery;
import arbitro.model.spec.ToolchainSpec;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** The model's values as {@code exercise.yaml} spells them. */
final class Spellings {
  private Spellings() {}

  /**
   * How a test is built and who sees it, but for the toolchains: all that a source rule inherits.
   */
  static Keys build(BuildSpec build, boolean visible, Contents contents) {
    return new Keys()
        .put("visible", visible)
        .put("provided", contents.foldersOf(build.provided()))
        .put("parts", contents.foldersOf(build.parts()))
        .put("sanitize", build.sanitizers())
        .put("habits", build.habits())
        .put("pin-clock", build.pinClock());
  }

  static Keys run(RunSpec run) {
    Limits limits = run.limits();
    OptionalInt exitCode = run.expect().exitCode();
    return new Keys()
        .put(
            "limits",
            new Keys()
                .put("time", Units.show(limits.time()))
                .put("memory", Units.showBytes(limits.memoryBytes()))
                .put("output", Units.showBytes(limits.outputBytes())))
        .put("args", run.args())
        .put("env", new TreeMap<>(run.env()))
        .put("exit-code", exitCode.isPresent() ? exitCode.getAsInt() : "any")
        .put("output-files", run.expect().outputFiles())
        .put("terminal", run.terminal())
        .put("runs", run.count());
  }

  static Keys comparison(Comparison comparison) {
    return new Keys()
        .put("mode", comparison.mode())
        .putAny("ignore-case", comparison.ignoreCase())
        .putAny("absolute-tolerance", comparison.absolute())
        .putAny("relative-tolerance", comparison.relative())
        .putAny("any-order", comparison.anyOrder());
  }

  static Keys checker(Criterion.Checked checked, Contents contents) {
    return new Keys()
        .put("mode", "checker")
        .put("program", contents.folderOf(checked.checker()))
        .putAny("args", checked.args())
        .putAny("interactive", checked.interactive())
        .putAny(
            "score-out-of",
            Optional.of(checked.scoreOutOf()).filter(full -> !full.equals(Fraction.ONE)));
  }

  static Keys rule(Criterion.SourceRule rule) {
    return rule.forbid()
        ? new Keys().put("forbid", query(rule.query()))
        : new Keys().put("require", query(rule.query())).put("at-least", rule.atLeast());
  }

  static Keys query(SourceQuery query) {
    Keys byLanguage = new Keys();
    new TreeMap<>(query.byLanguage())
        .forEach((language, own) -> byLanguage.put(language, query(own)));
    return new Keys()
        .putAny("words", query.words())
        .putAny("constructs", query.constructs())
        .putAny("pattern", query.pattern())
        .put("in", query.inComments() ? "comments" : "code")
        .putAny("by-language", byLanguage);
  }

  /** What a level must state to have {@code wanted} when it inherits {@code inherited}. */
  static Keys toolchains(Map<String, ToolchainSpec> wanted, Map<String, ToolchainSpec> inherited) {
    Keys languages = new Keys();
    new TreeMap<>(wanted)
        .forEach(
            (language, spec) -> {
              ToolchainSpec above = inherited.getOrDefault(language, ToolchainSpec.DEFAULT);
              // Flags add up from level to level, so only the added ones are stated.
              int known =
                  Collections.indexOfSubList(spec.flags(), above.flags()) == 0
                      ? above.flags().size()
                      : 0;
              languages.putAny(
                  language,
                  toolchain(spec)
                      .beyond(toolchain(above))
                      .putAny("flags", spec.flags().subList(known, spec.flags().size())));
            });
    return new Keys().putAny("toolchains", languages);
  }

  private static Keys toolchain(ToolchainSpec spec) {
    ToolchainSpec.Commands commands = spec.commands();
    return new Keys()
        .putAny("main", spec.main())
        .put("only", spec.only())
        .put("ignore", spec.ignore())
        .put("time-factor", BigDecimal.valueOf(spec.timeFactor()))
        .put("build", commands.build())
        .put("run", commands.run())
        .put("suffixes", commands.suffixes())
        .put("readable", commands.readable())
        .putAny("self-test", commands.selfTest())
        .putAny("install", commands.install());
  }
}
