package arbitro.exercise.pack;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Limits;
import arbitro.model.spec.Answer;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes a group's tests as files, and states once whatever settings they all share. */
record GroupWriter(Exercise exercise, Contents contents) {
  /** Writes the tests below {@code folder}, and returns the group's settings and rules. */
  Keys write(Group group, String folder) {
    Optional<Case> rule =
        group.cases().stream()
            .filter(test -> test.criterion() instanceof Criterion.SourceRule)
            .findFirst();
    List<Keys> settings = group.cases().stream().map(this::settings).toList();
    Keys shared =
        settings
            .get(0)
            .where((key, value) -> settings.stream().allMatch(own -> own.has(key, value)));
    // A rule has no file of its own to say how it is built.
    rule.ifPresent(test -> shared.putAll(Spellings.build(test.build(), test.visible(), contents)));
    Map<String, ToolchainSpec> toolchains =
        rule.map(test -> test.build().toolchains()).orElseGet(() -> sharedToolchains(group));
    Keys defaults = defaults();
    Keys inherited = new Keys().putAll(defaults).putAll(shared);
    Keys rules = new Keys();
    Namer names = new Namer();
    for (int i = 0; i < settings.size(); i++) {
      Case test = group.cases().get(i);
      String name = names.name(test.id().replaceFirst("^" + Pattern.quote(group.name() + "/"), ""));
      if (test.criterion() instanceof Criterion.SourceRule source) {
        rules.put(name, Spellings.rule(source).putAny("hint", test.hint()));
      } else {
        writeFiles(
            test,
            folder + "/" + name,
            settings
                .get(i)
                .beyond(inherited)
                .putAll(Spellings.toolchains(test.build().toolchains(), toolchains)));
      }
    }
    return shared
        .beyond(defaults)
        .putAll(Spellings.toolchains(toolchains, exercise.toolchains()))
        .putAny("rules", rules);
  }

  private Keys defaults() {
    return Spellings.build(BuildSpec.PLAIN, false, contents)
        .putAll(Spellings.run(RunSpec.of(Blob.EMPTY, List.of(), FileTree.EMPTY, Limits.DEFAULT)));
  }

  private Keys settings(Case test) {
    Keys keys =
        Spellings.build(test.build(), test.visible(), contents)
            .putAll(Spellings.run(test.run()))
            .putAny("hint", test.hint());
    if (test.criterion() instanceof Comparison comparison) {
      keys.put("compare", Spellings.comparison(comparison));
    } else if (test.criterion() instanceof Criterion.Checked checked) {
      keys.put("compare", Spellings.checker(checked, contents));
    }
    return keys;
  }

  private Map<String, ToolchainSpec> sharedToolchains(Group group) {
    List<Map<String, ToolchainSpec>> all =
        group.cases().stream().map(test -> test.build().toolchains()).distinct().toList();
    return all.size() == 1 ? all.get(0) : exercise.toolchains();
  }

  private void writeFiles(Case test, String path, Keys own) {
    if (test.criterion() instanceof Criterion.UnitTest unit) {
      own.put("junit-method", unit.className() + "#" + unit.method());
    } else {
      contents.add(path + ".in", test.run().input());
    }
    if (!own.entries().isEmpty()) {
      contents.add(path + ".yaml", own.yaml());
    }
    contents.add(path + ".files", test.run().files());
    Collection<Answer> answers = test.answers().values();
    if (!test.criterion().needsAnswer() && answers.stream().allMatch(Answer.NONE::equals)) {
      return;
    }
    if (answers.stream().map(Answer::files).distinct().count() > 1) {
      throw new InputException(
          test.origin()
              + ": its output files differ between variants, which a packed exercise cannot hold. Have the variants differ in what they print only");
    }
    boolean alike = answers.stream().distinct().count() == 1;
    test.answers()
        .forEach(
            (variant, answer) -> {
              contents.add(path + (alike ? "" : "." + variant) + ".out", answer.output());
              contents.add(path + ".expected", answer.files());
            });
  }
}
