package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.model.Fraction;
import arbitro.model.Labelled;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import arbitro.model.spec.Criterion;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Reads {@code compare}. */
final class Criteria {
  private static final List<String> CHECKER_KEYS =
      List.of("program", "args", "interactive", "score-out-of");

  private Criteria() {}

  static Criterion read(Settings settings, Assets assets) {
    List<Node> levels = settings.all("compare");
    int decider = levels.size() - 1;
    while (decider >= 0 && modeAt(levels.get(decider)).isEmpty()) {
      decider--;
    }
    String mode = decider < 0 ? Mode.LINES.label() : modeAt(levels.get(decider)).orElseThrow();
    Settings inherited = options(levels);
    Settings own = options(levels.subList(Math.max(0, decider), levels.size()));
    Optional<Mode> builtIn = Labelled.parse(Mode.class, mode);
    for (String key : own.keys()) {
      if (!key.equals("mode") && CHECKER_KEYS.contains(key) == builtIn.isPresent()) {
        throw own.all(key)
            .get(0)
            .error(
                "\""
                    + key
                    + "\" has no effect in the mode "
                    + mode
                    + ". Remove it"
                    + (builtIn.isPresent() ? ", or add \"mode: checker\"." : "."));
      }
    }
    if (builtIn.isEmpty()) {
      Node setting = levels.get(decider);
      return new Criterion.Checked(
          inherited
              .get("program")
              .map(assets::program)
              .orElseGet(() -> assets.needed("checker", setting)),
          inherited.words("args"),
          inherited.isOn("interactive"),
          inherited.get("score-out-of").map(Node::fraction).orElse(Fraction.ONE));
    }
    // Who asks for exact does not mean the leniency of a level above.
    return comparison(builtIn.get(), builtIn.get() == Mode.EXACT ? own : inherited);
  }

  private static Optional<String> modeAt(Node level) {
    return (level.shape() == Node.Shape.SCALAR ? Optional.of(level) : level.get("mode"))
        .map(Node::text);
  }

  private static Settings options(List<Node> levels) {
    return new Settings(levels.stream().filter(level -> level.shape() == Node.Shape.MAP).toList());
  }

  private static Comparison comparison(Mode mode, Settings options) {
    return new Comparison(
        mode,
        options.isOn("ignore-case"),
        tolerance(options, "absolute-tolerance"),
        tolerance(options, "relative-tolerance"),
        options.isOn("any-order"));
  }

  private static Optional<BigDecimal> tolerance(Settings options, String key) {
    return options.levels().stream()
        .flatMap(level -> level.get(key).or(() -> level.get("tolerance")).stream())
        .reduce((outer, inner) -> inner)
        .map(Node::number);
  }
}
