package arbitro.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Immutable files by relative path, with {@code /} between folders, hashed by content. */
public final class FileTree {
  public static final FileTree EMPTY = of(Map.of());

  private final SortedMap<String, Blob> files;
  private volatile @Nullable Hash hash;

  private FileTree(SortedMap<String, Blob> files) {
    this.files = Collections.unmodifiableSortedMap(files);
  }

  /** Refuses a path that {@link #isSafe} does not accept. */
  public static FileTree of(Map<String, Blob> files) {
    for (String path : files.keySet()) {
      if (!isSafe(path)) {
        throw new IllegalArgumentException("not a path inside a folder: " + path);
      }
    }
    return new FileTree(new TreeMap<>(files));
  }

  public static FileTree of(String path, Blob content) {
    return of(Map.of(path, content));
  }

  /** Whether a path stays inside the folder that it is resolved against, on every system. */
  public static boolean isSafe(String path) {
    for (String part : path.split("/", -1)) {
      if (part.isEmpty() || part.equals(".") || part.equals("..")) {
        return false;
      }
    }
    return path.indexOf('\0') < 0 && path.indexOf('\\') < 0;
  }

  /** The last part of a path. */
  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The suffix of a path in lower case, with its dot; empty when it has none. */
  public static String suffixOf(String path) {
    String name = nameOf(path);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot).toLowerCase(Locale.ROOT);
  }

  /** The files, sorted by path. */
  public SortedMap<String, Blob> files() {
    return files;
  }

  public Optional<Blob> get(String path) {
    return Optional.ofNullable(files.get(path));
  }

  public boolean has(String path) {
    return files.containsKey(path);
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }

  /** This tree with {@code top} laid over it: where paths meet, {@code top} wins. */
  public FileTree under(FileTree top) {
    if (top.isEmpty() || isEmpty()) {
      return isEmpty() ? top : this;
    }
    SortedMap<String, Blob> both = new TreeMap<>(files);
    both.putAll(top.files);
    return new FileTree(both);
  }

  public FileTree with(String path, Blob content) {
    return under(of(path, content));
  }

  /** The files whose path passes the test. */
  public FileTree filter(Predicate<String> keep) {
    SortedMap<String, Blob> kept = new TreeMap<>(files);
    return kept.keySet().removeIf(keep.negate()) ? new FileTree(kept) : this;
  }

  /** The files below a folder, with paths relative to it. */
  public FileTree inside(String folder) {
    SortedMap<String, Blob> below = new TreeMap<>();
    // '0' follows '/' in the sort order.
    files
        .subMap(folder + "/", folder + "0")
        .forEach((path, content) -> below.put(path.substring(folder.length() + 1), content));
    return new FileTree(below);
  }

  /** The same files, moved into a folder. */
  public FileTree movedTo(String folder) {
    Map<String, Blob> moved = new HashMap<>();
    files.forEach((path, content) -> moved.put(folder + "/" + path, content));
    return of(moved);
  }

  public Hash hash() {
    Hash known = hash;
    if (known == null) {
      Hash.Builder parts = Hash.builder();
      files.forEach((path, content) -> parts.add(path).add(content.hash()));
      known = parts.build();
      hash = known;
    }
    return known;
  }

  /** Writes every file below a folder, making folders as needed. */
  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, Blob> file : files.entrySet()) {
      Path target = folder.resolve(file.getKey());
      Files.createDirectories(target.getParent());
      Files.write(target, file.getValue().bytes());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileTree tree && hash().equals(tree.hash());
  }

  @Override
  public int hashCode() {
    return hash().hex().hashCode();
  }

  @Override
  public String toString() {
    return files.keySet().toString();
  }
}
