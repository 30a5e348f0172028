package arbitro.exercise.pack;

import arbitro.model.FileTree;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Writes a prepared exercise, whatever it was read from, as an {@code exercise.yaml} folder with
 * every answer pinned. It is made from the model and copies no folder, so nothing gets in unasked:
 * no reference, generator or validator, and no deadline.
 */
final class ExerciseWriter {
  private ExerciseWriter() {}

  static FileTree write(Exercise exercise) {
    Contents contents = new Contents();
    Keys variants = new Keys();
    exercise.variants().stream()
        .filter(variant -> !variant.name().isEmpty())
        .forEach(variant -> variants.put(variant.name(), new Keys().put("bonus", variant.bonus())));
    Keys flags = new Keys();
    exercise
        .advice()
        .flags()
        .forEach(
            flag ->
                flags.put(
                    flag.name(), Spellings.query(flag.query()).putAny("message", flag.message())));
    Keys manifest =
        new Keys()
            .put("format", 1)
            .put("title", exercise.title())
            .putAny("languages", exercise.languages())
            // The files have been cleaned where that was wanted, and answers are the reference's
            // own bytes.
            .put("verbatim", true)
            .put("wrong-format-credit", exercise.policy().wrongFormatCredit())
            .putAll(Spellings.toolchains(exercise.toolchains(), Map.of()))
            .putAny("variants", variants)
            .put("groups", groups(exercise, contents))
            .putAny(
                "compiler-hints",
                exercise.advice().compilerHints().stream()
                    .map(hint -> new Keys().put("match", hint.match()).put("hint", hint.hint()))
                    .toList())
            .putAny("flags", flags);
    return contents.tree().with("exercise.yaml", manifest.yaml());
  }

  private static Keys groups(Exercise exercise, Contents contents) {
    Namer namer = new Namer();
    Map<String, String> names = new HashMap<>();
    exercise.groups().forEach(group -> names.put(group.name(), namer.name(group.name())));
    Keys groups = new Keys();
    for (Group group : exercise.groups()) {
      String name = Objects.requireNonNull(names.get(group.name()));
      groups.put(
          name,
          new Keys()
              .put("points", group.points())
              .put("scoring", group.worth().scoring())
              .putAny("gate", group.worth().gate())
              .putAny("needs", group.worth().needs().stream().map(names::get).toList())
              .putAny("languages", group.languages())
              .put("max-timeouts", group.maxTimeouts())
              .putAll(new GroupWriter(exercise, contents).write(group, "tests/" + name)));
    }
    return groups;
  }
}
