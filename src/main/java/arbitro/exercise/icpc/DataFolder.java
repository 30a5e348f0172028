package arbitro.exercise.icpc;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Yaml;
import arbitro.model.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder below {@code data/}.
 *
 * @param name its path from {@code data/}
 * @param settings its own {@code test_group.yaml} or {@code testdata.yaml}, after those above it
 * @param configured whether it has such a file
 * @param inputs its own {@code .in} files
 */
record DataFolder(
    String name,
    Path path,
    Settings settings,
    boolean configured,
    List<Path> inputs,
    List<DataFolder> children) {
  private static final Pattern VALID_NAME = Pattern.compile("[a-zA-Z0-9_][a-zA-Z0-9_.-]*");

  /** {@code data/} itself, with {@code sample} and {@code secret} where they hold tests. */
  static DataFolder root(Path data, Constants constants) {
    return read("", data, new Settings(List.of()), constants);
  }

  /**
   * A folder's entries as the format sees them: in lexicographic order, and only with its names.
   */
  static List<Path> entries(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> VALID_NAME.matcher(Folders.name(entry)).matches())
        .sorted(Comparator.comparing(Folders::name))
        .toList();
  }

  private static DataFolder read(String name, Path path, Settings above, Constants constants) {
    List<Path> entries = entries(path);
    Optional<Path> file =
        Stream.of("test_group.yaml", "testdata.yaml")
            .map(path::resolve)
            .filter(Files::exists)
            .findFirst();
    Node own =
        file.map(found -> Keys.only(Keys.GROUP, Yaml.read(found, constants::fill)))
            .orElseGet(() -> Node.empty(path.toString()));
    own.get("static_validation_score")
        .ifPresent(
            key -> {
              throw Keys.unsupported(
                  key.where(), "static validators", "Remove static_validation_score.");
            });
    Settings settings = above.then(own);
    List<DataFolder> children =
        entries.stream()
            .filter(Files::isDirectory)
            .filter(
                entry ->
                    name.isEmpty()
                        ? Set.of("sample", "secret").contains(Folders.name(entry))
                        : !Folders.name(entry).endsWith(".files"))
            .map(
                entry ->
                    read(
                        (name.isEmpty() ? "" : name + "/") + Folders.name(entry),
                        entry,
                        settings,
                        constants))
            .filter(child -> child.size() > 0)
            .toList();
    return new DataFolder(name, path, settings, file.isPresent(), inputs(entries), children);
  }

  private static List<Path> inputs(List<Path> entries) {
    List<Path> inputs =
        entries.stream().filter(entry -> Folders.name(entry).endsWith(".in")).toList();
    for (Path entry : entries) {
      if (Folders.name(entry).endsWith(".ans") && !Files.exists(sibling(entry, ".in"))) {
        throw new InputException(entry + ": belongs to no test. Add its .in file, or remove it.");
      }
    }
    return inputs;
  }

  /** The file of the same test with another suffix. */
  static Path sibling(Path file, String suffix) {
    return file.resolveSibling(Folders.name(file).replaceFirst("\\.[^.]*$", "") + suffix);
  }

  /** This folder's own settings, which are empty when it has no file. */
  Node own() {
    return settings.levels().get(settings.levels().size() - 1);
  }

  /** This folder and all below it. */
  Stream<DataFolder> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(DataFolder::all));
  }

  /** How many tests it holds, at any depth. */
  int size() {
    return all().mapToInt(folder -> folder.inputs().size()).sum();
  }

  Optional<DataFolder> child(String childName) {
    return children.stream().filter(child -> child.name().equals(childName)).findFirst();
  }

  DataFolder withoutChildren() {
    return new DataFolder(name, path, settings, configured, inputs, List.of());
  }
}
