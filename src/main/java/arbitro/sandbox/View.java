package arbitro.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The host files that a Step can read, as real paths and the symbolic links that lead to them. */
final class View {
  private static final int MOST_LINKS = 40;

  private final List<Path> hidden = new ArrayList<>();
  private final Set<Path> paths = new TreeSet<>();
  private final Map<Path, Path> links = new TreeMap<>();

  /**
   * Tells whether a runner's view still serves a toolchain.
   *
   * @param identities of the files, since a folder that is removed and made again is another one
   */
  record Key(List<Path> readable, List<Object> identities) {
    static Key of(Toolchain toolchain) {
      List<Object> identities = new ArrayList<>();
      for (Path path : toolchain.readable()) {
        try {
          identities.add(Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (IOException e) {
          identities.add("missing");
        }
      }
      return new Key(toolchain.readable(), identities);
    }

    // A record's own equals takes tens of milliseconds to link on first use.
    boolean matches(Key other) {
      return readable.equals(other.readable) && identities.equals(other.identities);
    }
  }

  private View() {}

  /** The system's files and {@code readable}, less any of {@code hidden} that lies inside them. */
  static View of(List<Path> readable, List<Path> hidden) throws IOException {
    View view = new View();
    for (Path path : hidden) {
      view.hidden.add(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize());
    }
    for (List<Path> list : List.of(SystemFiles.PATHS, readable)) {
      for (Path path : list) {
        if (Files.exists(path)) {
          view.add(view.resolve(path.toAbsolutePath(), 0));
        }
      }
    }
    return view;
  }

  /** The real path, noting every link on the way to it. */
  private Path resolve(Path path, int depth) throws IOException {
    if (depth > MOST_LINKS) {
      throw new IOException("too many symbolic links in " + path);
    }
    Path real = Path.of("/");
    for (Path name : path) {
      Path next = real.resolve(name).normalize();
      if (Files.isSymbolicLink(next)) {
        Path target = real.resolve(Files.readSymbolicLink(next));
        links.put(next, target.normalize());
        next = resolve(target, depth + 1);
      }
      real = next;
    }
    return real;
  }

  private void add(Path path) throws IOException {
    if (SystemFiles.PREFIXES.contains(path) || hidden.contains(path)) {
      return;
    }
    if (!holdsHidden(path)) {
      paths.add(path);
      return;
    }
    for (Path entry : Folders.list(path)) {
      if (Files.isSymbolicLink(entry)) {
        links.put(entry, Files.readSymbolicLink(entry));
      } else {
        add(entry);
      }
    }
  }

  private boolean holdsHidden(Path folder) {
    for (Path path : hidden) {
      if (path.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  /** The view as the runner's command line gives it. */
  List<String> arguments() {
    List<String> words = new ArrayList<>();
    for (Path path : paths) {
      if (!isCovered(path)) {
        words.add(path.toString());
      }
    }
    words.add("--");
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      if (!isCovered(link.getKey())) {
        words.addAll(List.of(link.getKey().toString(), link.getValue().toString()));
      }
    }
    return words;
  }

  private boolean isCovered(Path path) {
    Path parent = path.getParent();
    return parent != null && (paths.contains(parent) || isCovered(parent));
  }
}
