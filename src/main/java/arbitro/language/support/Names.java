package arbitro.language.support;

import arbitro.model.FileTree;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Operations on relative paths with {@code /} between folders. */
public final class Names {
  private Names() {}

  /** The folder of a path with its closing slash; empty at the top. */
  public static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** The last part of a path without its suffix. */
  public static String stemOf(String path) {
    String name = FileTree.nameOf(path);
    return name.substring(0, name.length() - FileTree.suffixOf(path).length());
  }

  public static int depthOf(String path) {
    return path.length() - path.replace("/", "").length();
  }

  /** The deepest folder that holds both paths, in the form of {@link #folderOf}. */
  public static String sharedFolder(String one, String other) {
    String folder = folderOf(one);
    while (!other.startsWith(folder)) {
      folder = folderOf(folder.substring(0, folder.length() - 1));
    }
    return folder;
  }

  /** Whether the last whole parts of a path are {@code tail}. */
  public static boolean endsWith(String path, String tail) {
    return path.equals(tail) || path.endsWith("/" + tail);
  }

  /** The form in which names that differ only in case or Unicode composition are equal. */
  public static String folded(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** A path as an argument that no tool takes for an option or a file of options. */
  public static String asArgument(String path) {
    return path.startsWith("-") || path.startsWith("@") ? "./" + path : path;
  }

  /** The longest of the known paths that a reported one ends with. */
  public static Optional<String> meant(String reported, Collection<String> known) {
    String path = reported.replace('\\', '/');
    return known.stream()
        .filter(each -> endsWith(path, each))
        .max(Comparator.comparingInt(String::length));
  }
}
