package arbitro.submission.files;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Text;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tidies the files of a program. */
final class Trees {
  private Trees() {}

  static boolean holdsSource(Map<String, Blob> files) {
    return sources(files).findAny().isPresent();
  }

  /** The paths of the files that may be source. */
  static Stream<String> sources(Map<String, Blob> files) {
    return files.entrySet().stream()
        .filter(
            file ->
                FileKind.of(file.getKey()) == FileKind.SOURCE
                    && !Text.isBinary(file.getValue().bytes()))
        .map(Map.Entry::getKey);
  }

  /** Adds a file. Mending can give two files one name, and then the second is marked. */
  static void add(Map<String, Blob> files, String path, Blob content) {
    Blob first = files.putIfAbsent(path, content);
    if (first != null && !first.equals(content)) {
      files.put(Names.marked(path, "_" + files.size()), content);
    }
  }

  /** The files, out of the folders that hold them all. */
  static FileTree unwrapped(Map<String, Blob> files) {
    FileTree tree = withoutClashes(files);
    while (!tree.isEmpty()) {
      String first = tree.files().firstKey();
      String folder = first.substring(0, Math.max(0, first.indexOf('/')));
      FileTree inside = tree.inside(folder);
      // A Python package imports itself by its folder's name.
      if (inside.files().size() < tree.files().size() || inside.get("__init__.py").isPresent()) {
        break;
      }
      tree = inside;
    }
    return tree;
  }

  /** An archive can hold a file and a folder of one name, which no disk can. */
  private static FileTree withoutClashes(Map<String, Blob> files) {
    TreeMap<String, Blob> sorted = new TreeMap<>(files);
    return FileTree.of(files).filter(path -> sorted.subMap(path + "/", path + "0").isEmpty());
  }
}
