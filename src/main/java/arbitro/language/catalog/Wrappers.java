package arbitro.language.catalog;

import arbitro.language.support.Names;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.spec.ToolchainSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes off the folders that only wrap a program, so that provided files land beside its own. */
final class Wrappers {
  private static final Set<String> BUILD_FILES =
      Set.of("makefile", "gnumakefile", "cmakelists.txt");

  private Wrappers() {}

  /** The program with its paths relative to its own top folder. */
  static Candidate removedFrom(Candidate program, Candidate provided) {
    Stream<String> buildFiles =
        program.data().files().keySet().stream()
            .filter(
                path ->
                    !program.settings().commands().build().isEmpty()
                        && BUILD_FILES.contains(Names.folded(FileTree.nameOf(path))));
    String shared =
        Stream.concat(program.sources().files().keySet().stream(), buildFiles)
            .map(Names::folderOf)
            .reduce(Names::sharedFolder)
            .orElse("");
    if (shared.isEmpty()) {
      return program;
    }
    String top = "";
    for (String folder : shared.substring(0, shared.length() - 1).split("/", -1)) {
      if (isReferredTo(folder, program, provided)) {
        break;
      }
      top += folder + "/";
    }
    return new Candidate(
        program.language(),
        program.spec(),
        relativeTo(top, program.sources()),
        relativeTo(top, program.data()));
  }

  /** A folder that a command, a provided Makefile or an import names is part of the program. */
  private static boolean isReferredTo(String folder, Candidate program, Candidate provided) {
    ToolchainSpec.Commands commands = program.settings().commands();
    Stream<String> recipes =
        Stream.of(
                commands.build().stream(),
                commands.run().stream(),
                provided
                    .data()
                    .filter(path -> BUILD_FILES.contains(Names.folded(FileTree.nameOf(path))))
                    .files()
                    .values()
                    .stream()
                    .map(Blob::text))
            .flatMap(Function.identity());
    if (recipes.anyMatch(
        Pattern.compile("(?<![\\w.])" + Pattern.quote(folder) + "/").asPredicate())) {
      return true;
    }
    FileTree sources = program.sources().under(provided.sources());
    return program.language().description().script()
        && sources.files().keySet().stream().noneMatch(path -> Names.stemOf(path).equals(folder))
        && sources.files().values().stream()
            .map(Blob::text)
            .anyMatch(
                Pattern.compile("(?m)^\\h*(?:import|from)\\h+" + Pattern.quote(folder) + "\\b")
                    .asPredicate());
  }

  /**
   * A file outside {@code top} loses the folders that it shares with it, and yields to those
   * inside.
   */
  private static FileTree relativeTo(String top, FileTree files) {
    Map<String, Blob> moved = new HashMap<>();
    files
        .files()
        .forEach(
            (path, content) -> {
              if (path.startsWith(top)) {
                moved.put(path.substring(top.length()), content);
              } else {
                moved.putIfAbsent(path.substring(Names.sharedFolder(top, path).length()), content);
              }
            });
    return FileTree.of(moved);
  }
}
