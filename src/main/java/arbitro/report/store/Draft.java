package arbitro.report.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** A folder that is being filled, from any number of threads, and remembers what was put in it. */
public final class Draft {
  /** Produces a file's text. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private final Path folder;
  private final Set<String> paths = ConcurrentHashMap.newKeySet();
  private final Set<Path> subfolders = ConcurrentHashMap.newKeySet();

  Draft(Path folder) {
    this.folder = folder;
  }

  /** A new file, by its path with {@code /} between folders. The caller closes it. */
  public OutputStream open(String path) throws IOException {
    Path file = folder.resolve(path);
    if (!subfolders.contains(file.getParent())) {
      subfolders.add(Files.createDirectories(file.getParent()));
    }
    paths.add(path);
    return Files.newOutputStream(file);
  }

  public void write(String path, byte[] content) throws IOException {
    try (OutputStream out = open(path)) {
      out.write(content);
    }
  }

  public void write(String path, Content content) throws IOException {
    write(open(path), content);
  }

  static void write(OutputStream file, Content content) throws IOException {
    try (file;
        Writer out = new BufferedWriter(new OutputStreamWriter(file, UTF_8))) {
      content.writeTo(out);
    }
  }

  Set<String> paths() {
    return new TreeSet<>(paths);
  }
}
