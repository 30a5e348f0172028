package arbitro.submission.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An archive's flat list of paths, seen as folders. */
final class Members {
  private final Quota entries;
  private final TreeMap<String, Node> files = new TreeMap<>();

  Members(Quota entries) {
    this.entries = entries;
  }

  /** Of two entries with one path the later stays, as when the archive is unpacked. */
  void add(String rawPath, Node node) throws Refusal {
    entries.spend(1);
    String path = Names.path(rawPath);
    if (!path.isEmpty()) {
      files.put(path, node);
    }
  }

  /** A key that ends in a slash makes its folder exist; its value is never listed. */
  void addFolder(String rawPath) throws Refusal {
    entries.spend(1);
    String path = Names.path(rawPath);
    if (!path.isEmpty()) {
      files.put(path + "/", new Node.Special(""));
    }
  }

  Node.Folder root(String name) {
    return new Node.Folder(name, () -> list(""));
  }

  private List<Node> list(String prefix) {
    List<Node> nodes = new ArrayList<>();
    Map.Entry<String, Node> next = files.higherEntry(prefix);
    while (next != null && next.getKey().startsWith(prefix)) {
      String path = next.getKey();
      int slash = path.indexOf('/', prefix.length());
      if (slash < 0) {
        nodes.add(next.getValue().named(path.substring(prefix.length())));
        next = files.higherEntry(path);
      } else {
        String folder = path.substring(0, slash);
        nodes.add(new Node.Folder(folder.substring(prefix.length()), () -> list(folder + "/")));
        // '0' follows '/', so this steps over the folder's content.
        next = files.ceilingEntry(folder + "0");
      }
    }
    return nodes;
  }
}
