package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.FileTree;
import arbitro.model.Message;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Folders and files on disk, as nodes. */
public final class Disk {
  /** Content that can also be read in any order, without a copy. */
  record Stored(Path path) implements Node.Content {
    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS);
    }
  }

  private Disk() {}

  /** A path that the user named: this one link is followed, and no link below it. */
  public static Node at(Path path) throws IOException {
    return node(path.toRealPath()).named(nameOf(path.toAbsolutePath().normalize()));
  }

  private static Node node(Path path) {
    String name = nameOf(path);
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (IOException e) {
      // The failure belongs to whoever opens this entry, not to its neighbours.
      return new Node.Folder(
          name,
          () -> {
            throw e;
          });
    }
    if (attributes.isDirectory() && !attributes.isOther()) {
      return new Node.Folder(name, () -> list(path));
    }
    if (attributes.isRegularFile()) {
      return new Node.Leaf(name, attributes.size(), new Stored(path));
    }
    return new Node.Special(name);
  }

  private static List<Node> list(Path folder) throws IOException {
    Quota entries =
        new Quota(Quota.ENTRIES, Message.of("submission.folder-entries", Quota.ENTRIES));
    List<Node> nodes = new ArrayList<>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder)) {
      for (Path path : paths) {
        entries.spend(1);
        nodes.add(node(path));
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return nodes;
  }

  /** The last part of a path, whatever the host's locale and the name's encoding. */
  private static String nameOf(Path path) {
    String name = Objects.toString(path.getFileName(), "");
    if (name.chars().allMatch(c -> c < 0x80 && c != '?')) {
      return Names.mend(name);
    }
    // The JVM decodes names with the locale's charset, lossily; only a URI shows the real bytes.
    String escaped = FileTree.nameOf(path.toUri().toASCIIString().replaceFirst("/$", ""));
    byte[] bytes = URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1);
    return Names.mend(Names.decode(bytes, "windows-1252"));
  }
}
