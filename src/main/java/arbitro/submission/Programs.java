package arbitro.submission;

import arbitro.model.InputException;
import arbitro.model.cohort.Work;
import arbitro.submission.files.Collector;
import arbitro.submission.files.Disk;
import arbitro.submission.files.Litter;
import arbitro.submission.files.Node;
import arbitro.submission.files.Refusal;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads one program from the paths that a user names. */
public final class Programs {
  private Programs() {}

  /**
   * The files, folders and archives as one program. They keep their places relative to each other.
   *
   * @return {@link Work.Missing} when they hold no file
   * @throws InputException when a path does not exist
   */
  public static Work read(List<Path> paths) {
    List<Path> absolute = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    List<Node> named = paths.stream().map(Programs::node).toList();
    // A shell's * names the litter too.
    Set<Node> wanted = Set.copyOf(named.size() == 1 ? named : Litter.sweep(named));
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      Node node = named.get(i);
      if (wanted.contains(node)) {
        nodes.add(node.named(placeOf(absolute.get(i), absolute) + node.name()));
      }
    }
    String origin = paths.stream().map(Path::toString).collect(Collectors.joining(" "));
    return Collector.collect(
        origin,
        () ->
            nodes.size() == 1 && nodes.get(0) instanceof Node.Folder only
                ? only.children()
                : nodes);
  }

  static Node node(Path path) {
    try {
      return Disk.at(path);
    } catch (NoSuchFileException e) {
      throw new InputException(path + ": no such file or folder", e);
    } catch (IOException e) {
      throw new InputException(path + ": " + Refusal.reason(e), e);
    }
  }

  /** The folders between the one that holds all the paths and this one, each with its slash. */
  private static String placeOf(Path path, List<Path> all) {
    StringBuilder place = new StringBuilder();
    Path folder = path.getParent();
    while (folder != null && folder.getFileName() != null && !holdsAll(folder, all)) {
      place.insert(0, folder.getFileName() + "/");
      folder = folder.getParent();
    }
    return place.toString();
  }

  private static boolean holdsAll(Path folder, List<Path> paths) {
    return paths.stream().allMatch(path -> path.startsWith(folder) && !path.equals(folder));
  }
}
