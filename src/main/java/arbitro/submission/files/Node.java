package arbitro.submission.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;

/** An entry of a folder, on disk or in an archive. Nothing is read until it is asked for. */
public sealed interface Node {
  String name();

  /** The same entry under another name. */
  Node named(String newName);

  /** A folder's whole name, or a file's less its suffix. */
  default String stem() {
    return this instanceof Folder ? name() : FileKind.stem(name());
  }

  /** A regular file. */
  record Leaf(String name, long size, Content content) implements Node {
    @Override
    public Leaf named(String newName) {
      return new Leaf(newName, size, content);
    }
  }

  /** A folder. */
  record Folder(String name, Listing listing) implements Node {
    @Override
    public Folder named(String newName) {
      return new Folder(newName, listing);
    }

    /** The entries that are not litter, sorted by name. */
    public List<Node> children() throws IOException {
      return Litter.sweep(listing.list()).stream()
          .sorted(Comparator.comparing(Node::name))
          .toList();
    }
  }

  /** A link, a pipe or a device, which is never opened. */
  record Special(String name) implements Node {
    @Override
    public Special named(String newName) {
      return new Special(newName);
    }
  }

  /** Opens a file, from any thread. */
  interface Content {
    InputStream open() throws IOException;
  }

  /** Lists a folder, from any thread. */
  interface Listing {
    List<Node> list() throws IOException;
  }
}
