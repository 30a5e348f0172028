package arbitro.exercise.own;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Schema;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.exercise.yaml.Yaml;
import arbitro.model.Fraction;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Policy;
import arbitro.model.spec.Variant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads a folder with {@code exercise.yaml}. */
public final class OwnFormat {
  /** Where the JSON Schema is in the jar. */
  public static final String SCHEMA = "arbitro/exercise.schema.json";

  private static final int FORMAT = 1;

  /** Holds the schema, which is read only when this format is met. */
  private static final class Keys {
    static final Schema OF_EXERCISE = Schema.resource(SCHEMA);
  }

  private OwnFormat() {}

  /** Reads the schema now, which the first {@link #read} would otherwise wait for. */
  public static void preload() {
    Objects.requireNonNull(Keys.OF_EXERCISE);
  }

  /** The folder's {@code exercise.yaml}, if it has one. */
  public static Optional<Path> manifest(Path folder) {
    return Folders.find(folder, "exercise.yaml", "exercise.yml", "exercise.yaml.txt");
  }

  public static Exercise read(Path folder, Path manifest) {
    Node root = Yaml.read(manifest);
    requireKnownFormat(root);
    Keys.OF_EXERCISE.check(root);
    Toolchains toolchains = new Toolchains(root);
    Assets assets = new Assets(folder, toolchains);
    List<Variant> variants = variants(root, assets);
    CaseReader cases =
        new CaseReader(
            Keys.OF_EXERCISE.definition("test"),
            assets,
            toolchains,
            variants.stream().map(Variant::name).toList());
    List<Group> groups =
        new GroupReader(folder, root, toolchains, cases, new Recipes(cases, assets)).groups();
    String name = Folders.name(folder);
    return new Exercise(
        name,
        root.get("title").map(title -> title.text().strip()).orElse(name),
        folder,
        languages(root, toolchains, groups),
        toolchains.specs(new Settings(List.of(root))),
        groups,
        variants,
        new Authoring(
            assets.standard("generator"),
            assets.standard("validator").stream().toList(),
            List.of(),
            List.of()),
        new SourceChecks(toolchains).advice(root),
        new Policy(
            root.get("wrong-format-credit").map(Node::fraction).orElse(Fraction.ZERO),
            root.get("late").map(Lateness::read)));
  }

  /** Comes before the schema, to which a newer format's keys would look like slips. */
  private static void requireKnownFormat(Node root) {
    Optional<Node> format = root.get("format");
    if (format.isEmpty()
        && root.entries().keySet().stream()
            .allMatch(key -> Spelling.nearest(key, List.of("format")).isEmpty())) {
      throw root.error(
          "the key \"format\" is missing. Start the file with the line \"format: "
              + FORMAT
              + "\".");
    }
    if (format.isPresent()
        && format.get().isNumber()
        && format.get().fraction().compareTo(Fraction.of(FORMAT)) > 0) {
      throw format
          .get()
          .error(
              "format "
                  + format.get().text()
                  + " is newer than this Arbitro, which reads format "
                  + FORMAT
                  + ". Upgrade Arbitro.");
    }
  }

  private static List<Variant> variants(Node root, Assets assets) {
    List<Variant> variants = new ArrayList<>();
    for (Node variant : root.get("variants").map(Node::entries).orElse(Map.of()).values()) {
      variants.add(
          new Variant(
              variant.key(),
              variant.get("reference").map(assets::program).or(() -> assets.standard("solution")),
              variant.get("reference-args").map(Node::words).orElse(List.of()),
              variant.get("bonus").map(Node::fraction).orElse(Fraction.ZERO)));
    }
    return variants.isEmpty() ? List.of(Variant.only(assets.standard("solution"))) : variants;
  }

  /** A language to which no group applies has nothing to be graded on, so it is not accepted. */
  private static List<String> languages(Node root, Toolchains toolchains, List<Group> groups) {
    List<String> declared = toolchains.languagesOf(root);
    for (String language : declared) {
      if (groups.stream().noneMatch(group -> group.appliesTo(language))) {
        throw root.require("languages")
            .error(
                "no group applies to "
                    + language
                    + ". Remove it here, or add it to a group's \"languages\".");
      }
    }
    if (!declared.isEmpty() || groups.stream().anyMatch(group -> group.languages().isEmpty())) {
      return declared;
    }
    return groups.stream().flatMap(group -> group.languages().stream()).distinct().toList();
  }
}
