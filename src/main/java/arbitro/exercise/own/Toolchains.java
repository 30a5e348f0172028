package arbitro.exercise.own;

import arbitro.exercise.disk.LanguageIds;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.spec.ToolchainSpec;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code toolchains}, and knows which languages the exercise can name. */
final class Toolchains {
  private final List<String> known = new ArrayList<>(LanguageIds.BUILT_IN);

  Toolchains(Node exercise) {
    for (Node toolchain : exercise.get("toolchains").map(Node::entries).orElse(Map.of()).values()) {
      if (known.contains(toolchain.key())) {
        continue;
      }
      if (!Stream.of("suffixes", "run")
          .allMatch(
              key -> toolchain.get(key).filter(value -> !value.words().isEmpty()).isPresent())) {
        throw toolchain.error(
            unknown(toolchain.key()) + " A further language needs \"suffixes\" and \"run\".");
      }
      known.add(toolchain.key());
    }
  }

  /** The language that a folder is named after, if any. */
  Optional<String> namedBy(String folder) {
    return LanguageIds.resolve(folder, known);
  }

  /** The id of the language that {@code name}, written at {@code place}, stands for. */
  String id(String name, Node place) {
    return namedBy(name)
        .orElseThrow(
            () ->
                place.error(
                    unknown(name)
                        + " A further language is declared under the exercise's \"toolchains\"."));
  }

  /** The {@code languages} of an exercise or a group; empty for all. */
  List<String> languagesOf(Node level) {
    return level.get("languages").stream()
        .flatMap(list -> list.items().stream())
        .map(item -> id(item.text(), item))
        .distinct()
        .toList();
  }

  Map<String, ToolchainSpec> specs(Settings settings) {
    Settings toolchains = settings.inside("toolchains");
    Map<String, ToolchainSpec> specs = new HashMap<>();
    for (String language : toolchains.keys()) {
      if (!known.contains(language)) {
        throw toolchains.all(language).get(0).error(unknown(language));
      }
      specs.put(language, spec(toolchains.inside(language)));
    }
    return specs;
  }

  private String unknown(String name) {
    return "unknown language \""
        + name
        + "\". "
        + Spelling.advice(namedBy(name).orElse(name), known);
  }

  private static ToolchainSpec spec(Settings toolchain) {
    return new ToolchainSpec(
        toolchain.all("flags").stream().flatMap(flags -> flags.words().stream()).toList(),
        toolchain.get("main").map(Node::text),
        toolchain.texts("only"),
        toolchain.texts("ignore"),
        toolchain.get("time-factor").map(factor -> factor.number().doubleValue()).orElse(1.0),
        new ToolchainSpec.Commands(
            toolchain.words("build"),
            toolchain.words("run"),
            toolchain.words("suffixes").stream().map(Toolchains::suffix).toList(),
            toolchain.get("readable").stream()
                .flatMap(list -> list.items().stream())
                .map(Toolchains::hostFolder)
                .toList(),
            toolchain.get("self-test").map(Node::text),
            toolchain.get("install").map(Node::text)));
  }

  private static String suffix(String typed) {
    return "." + typed.replaceFirst("^\\*?\\.", "").toLowerCase(Locale.ROOT);
  }

  private static Path hostFolder(Node node) {
    try {
      Path path = Path.of(node.text());
      // Not isAbsolute: an exercise that names /opt must still load on Windows.
      if (path.getRoot() != null) {
        return path.normalize();
      }
    } catch (InvalidPathException e) {
      throw node.mustBe("a path");
    }
    throw node.mustBe("an absolute path, such as /opt/ruby");
  }
}
