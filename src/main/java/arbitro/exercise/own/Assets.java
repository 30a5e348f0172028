package arbitro.exercise.own;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.FileTree;
import arbitro.model.Program;
import arbitro.model.spec.Overlay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs and overlays that an exercise's settings name. Each is read once and shared. */
final class Assets {
  private final Path root;
  private final Toolchains toolchains;
  private final Optional<Overlay> alwaysProvided;
  private final Map<Path, Program> programs = new HashMap<>();
  private final Map<String, Overlay> overlays = new HashMap<>();

  Assets(Path root, Toolchains toolchains) {
    this.root = root;
    this.toolchains = toolchains;
    alwaysProvided =
        Folders.find(root, "provided")
            .filter(folder -> !Folders.list(folder).isEmpty())
            .map(folder -> readOverlay("provided", folder));
  }

  /** The program in one of the folders with a fixed name, such as {@code solution}. */
  Optional<Program> standard(String name) {
    Path key = root.resolve(name);
    if (!programs.containsKey(key)) {
      Folders.programIn(root, name).ifPresent(program -> programs.put(key, program));
    }
    return Optional.ofNullable(programs.get(key));
  }

  /** Like {@link #standard}, for a setting that cannot do without it. */
  Program needed(String name, Node setting) {
    return standard(name)
        .orElseThrow(
            () ->
                setting.error(
                    "\""
                        + setting.key()
                        + "\" needs a program in "
                        + root.resolve(name)
                        + ", but there is none. Put its source files in that folder."));
  }

  /** The program in the folder that a setting names. */
  Program program(Node setting) {
    Program program = programs.computeIfAbsent(locate(setting), Folders::program);
    if (program.files().isEmpty()) {
      throw setting.error(
          "the folder " + program.origin() + " is empty. Put the program's source files in it.");
    }
    return program;
  }

  /** The {@code provided} folder, then the overlays that each level adds. */
  List<Overlay> provided(Settings settings) {
    return Stream.concat(alwaysProvided.stream(), overlays(settings, "provided"))
        .distinct()
        .toList();
  }

  List<Overlay> parts(Settings settings) {
    return overlays(settings, "parts").distinct().toList();
  }

  private Stream<Overlay> overlays(Settings settings, String key) {
    return settings.all(key).stream()
        .flatMap(list -> list.items().stream())
        .map(
            item ->
                overlays.computeIfAbsent(
                    Values.relativePath(item, "the exercise"),
                    path -> readOverlay(path, locate(item))));
  }

  private Overlay readOverlay(String path, Path folder) {
    Map<String, FileTree> byLanguage = new HashMap<>();
    FileTree all = Folders.tree(folder, DataFiles::clean);
    FileTree common = all;
    for (Path entry : Folders.list(folder)) {
      String name = Folders.name(entry);
      Optional<String> language = toolchains.namedBy(name);
      if (language.isPresent() && Files.isDirectory(entry)) {
        byLanguage.merge(language.get(), all.inside(name), FileTree::under);
        common = common.filter(file -> !file.startsWith(name + "/"));
      }
    }
    return new Overlay(path, common, Map.copyOf(byLanguage), false);
  }

  /**
   * Goes by listed names, so that letter case and accents match as they did where it was written.
   */
  private Path locate(Node setting) {
    Path at = root;
    for (String part : Values.relativePath(setting, "the exercise").split("/", -1)) {
      Map<String, Path> entries = new LinkedHashMap<>();
      Folders.list(at).forEach(entry -> entries.put(Folders.name(entry), entry));
      Path next =
          entries.get(
              entries.containsKey(part)
                  ? part
                  : entries.keySet().stream()
                      .filter(part::equalsIgnoreCase)
                      .findFirst()
                      .orElse(part));
      if (next == null) {
        throw setting.error(
            "there is no \""
                + part
                + "\" in "
                + at
                + ". "
                + Spelling.nearest(part, entries.keySet())
                    .map(near -> "Did you mean \"" + near + "\"?")
                    .orElse("Make that folder, or correct the path."));
      }
      at = next;
    }
    return at;
  }
}
