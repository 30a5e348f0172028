package arbitro.exercise.disk;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Program;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Lists and reads an exercise's folders. Links are followed: an exercise is the instructor's own.
 */
public final class Folders {
  private static final int MAX_ENTRIES = 100_000;
  private static final int MAX_DEPTH = 20;
  private static final Pattern LITTER =
      Pattern.compile(
          "\\.(ds_store|git.*|svn|hg|idea|vscode|directory|ipynb_checkpoints|[_#~].*|.*\\.sw.)"
              + "|thumbs\\.db|desktop\\.ini|__macosx|__pycache__|~\\$.*|#.*#|.*~|.*zone\\.identifier",
          Pattern.CASE_INSENSITIVE);

  private Folders() {}

  /** The last part of a path, in NFC, so that a name is the same on every system. */
  public static String name(Path path) {
    Path last = path.toAbsolutePath().normalize().getFileName();
    return last == null ? "" : Normalizer.normalize(last.toString(), Normalizer.Form.NFC);
  }

  /** A folder's entries in natural order, less litter; none when there is no such folder. */
  public static List<Path> list(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    SortedMap<String, Path> entries = new TreeMap<>(NaturalOrder::compare);
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        if (!LITTER.matcher(name(entry)).matches() && entries.put(name(entry), entry) != null) {
          throw new InputException(
              entry + ": another name in its folder reads the same. Rename one of them.");
        }
        requireFew(folder, entries.size());
      }
    } catch (IOException | DirectoryIteratorException e) {
      throw new InputException(folder + ": cannot be listed. Check that you may read it.", e);
    }
    return List.copyOf(entries.values());
  }

  /** Like {@link #list}, less the entries that a leading dot hides. */
  public static List<Path> listShown(Path folder) {
    return list(folder).stream().filter(entry -> !name(entry).startsWith(".")).toList();
  }

  /** The entry with the first of these names that exists, in any letter case. */
  public static Optional<Path> find(Path folder, String... names) {
    return Arrays.stream(names)
        .map(folder::resolve)
        .filter(Files::exists)
        .findFirst()
        .or(
            () ->
                list(folder).stream()
                    .filter(entry -> Arrays.stream(names).anyMatch(name(entry)::equalsIgnoreCase))
                    .findFirst());
  }

  /** Every file below a folder, by relative path. */
  public static Map<String, Path> walk(Path folder) {
    return walk(folder, Folders::list);
  }

  /** Every file below a folder that {@code lister} leads to, by relative path. */
  public static Map<String, Path> walk(Path folder, Function<Path, List<Path>> lister) {
    record Visit(Path folder, String prefix, int depth) {}
    Map<String, Path> files = new TreeMap<>(NaturalOrder::compare);
    Deque<Visit> pending = new ArrayDeque<>(List.of(new Visit(folder, "", 0)));
    int seen = 0;
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      if (visit.depth() > MAX_DEPTH) {
        throw new InputException(
            visit.folder()
                + ": more than "
                + MAX_DEPTH
                + " folders deep. Look for a link that loops.");
      }
      for (Path entry : lister.apply(visit.folder())) {
        requireFew(folder, ++seen);
        String path = visit.prefix() + name(entry);
        if (Files.isDirectory(entry)) {
          pending.push(new Visit(entry, path + "/", visit.depth() + 1));
        } else {
          files.put(path, entry);
        }
      }
    }
    return files;
  }

  /** The files below a folder, or the one file that the path names. */
  public static FileTree tree(Path path, Function<Path, Blob> reader) {
    Map<String, Blob> contents = new HashMap<>();
    (Files.isDirectory(path) ? walk(path) : Map.of(name(path), path))
        .forEach(
            (name, file) -> {
              if (!FileTree.isSafe(name)) {
                throw new InputException(
                    file + ": a file's name cannot hold a backslash. Rename it.");
              }
              contents.put(name, reader.apply(file));
            });
    return FileTree.of(contents);
  }

  /** The program in a folder or a file. */
  public static Program program(Path path) {
    return new Program(path.toString(), tree(path, DataFiles::verbatim));
  }

  /** The program in the folder of this name, unless that is absent or empty. */
  public static Optional<Program> programIn(Path parent, String name) {
    return find(parent, name)
        .filter(Files::isDirectory)
        .map(Folders::program)
        .filter(program -> !program.files().isEmpty());
  }

  private static void requireFew(Path folder, int entries) {
    if (entries > MAX_ENTRIES) {
      throw new InputException(
          folder
              + ": holds more than "
              + MAX_ENTRIES
              + " files and folders. Check that it is the right folder, or split it.");
    }
  }
}
