package arbitro.exercise.icpc;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.LanguageIds;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Spelling;
import arbitro.exercise.yaml.Yaml;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What {@code problem.yaml} says.
 *
 * @param features the words of {@code type} and of the legacy {@code validation}
 */
record Problem(Path folder, Node yaml, boolean legacy, Set<String> features) {
  private static final List<String> LEGACY = List.of("legacy", "legacy-icpc");
  private static final List<String> CURRENT =
      List.of("2025-09", "2025-09-draft", "2023-07", "2023-07-draft");
  private static final String NO_MEND = "Grade this problem with another judge.";

  static Problem read(Path folder, Path manifest) {
    Node yaml = Yaml.read(manifest);
    Optional<Node> version = yaml.get("problem_format_version");
    boolean legacy = version.map(node -> LEGACY.contains(node.text())).orElse(true);
    if (!legacy && !CURRENT.contains(version.orElseThrow().text())) {
      throw Keys.unsupported(
          version.get().where(),
          "problem_format_version " + version.get().text(),
          "It reads legacy and 2025-09.");
    }
    Keys.only(Keys.PROBLEM, yaml);
    Set<String> features = new HashSet<>();
    yaml.get("type")
        .ifPresent(
            type -> features.addAll(words(type, List.of("pass-fail", "scoring", "interactive"))));
    yaml.get("validation")
        .ifPresent(
            how ->
                features.addAll(words(how, List.of("default", "custom", "interactive", "score"))));
    if (features.containsAll(List.of("pass-fail", "scoring"))) {
      throw yaml.require("type")
          .error("a problem cannot be both pass-fail and scoring. Keep one of them.");
    }
    Optional<Node> objective =
        yaml.get("grading").or(() -> yaml.get("scoring")).flatMap(map -> map.get("objective"));
    if (objective.isPresent() && !objective.get().text().equals("max")) {
      throw Keys.unsupported(
          objective.get().where(),
          "objective: " + objective.get().text(),
          "A higher score must be a better one.");
    }
    if (!Folders.list(folder.resolve("static_validator")).isEmpty()) {
      throw Keys.unsupported(
          folder.resolve("static_validator"),
          "static validators",
          "Remove it, or write the exercise with source rules.");
    }
    return new Problem(folder, yaml, legacy, features);
  }

  private static List<String> words(Node node, List<String> supported) {
    for (String word : node.words()) {
      if (word.equals("multi-pass") || word.equals("submit-answer")) {
        throw Keys.unsupported(node.where(), word + " problems", NO_MEND);
      }
      if (!supported.contains(word)) {
        throw node.error(
            "\""
                + node.key()
                + "\" cannot be \""
                + word
                + "\". "
                + Spelling.advice(word, supported));
      }
    }
    return node.words();
  }

  boolean is(String feature) {
    return features.contains(feature);
  }

  /** The English name, else the first. */
  Optional<String> title() {
    return yaml.get("name")
        .flatMap(
            name ->
                name.shape() == Node.Shape.SCALAR
                    ? Optional.of(name)
                    : name.get("en").or(() -> name.entries().values().stream().findFirst()))
        .map(Node::text);
  }

  /** The judge's ids of the allowed languages; empty for all. */
  List<String> languages() {
    List<String> codes = yaml.get("languages").map(Node::words).orElse(List.of());
    if (codes.isEmpty() || codes.contains("all")) {
      return List.of();
    }
    List<String> ids =
        codes.stream()
            .flatMap(code -> LanguageIds.resolve(code, LanguageIds.BUILT_IN).stream())
            .distinct()
            .toList();
    if (ids.isEmpty()) {
      throw Keys.unsupported(
          yaml.require("languages").where(),
          "any of the languages " + String.join(", ", codes),
          "Add c, cpp, java or python3.");
    }
    return ids;
  }
}
