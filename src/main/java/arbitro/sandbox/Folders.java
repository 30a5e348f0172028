package arbitro.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Makes and removes folders that programs may have left in any state. */
final class Folders {
  private static final int DEEPEST = 16;
  // One more name still fits in macOS's 1024 bytes.
  private static final int LONGEST_PATH = 700;
  private static final boolean POSIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private Folders() {}

  /** Like {@link Files#createTempDirectory}, whose secure random source takes long to load. */
  static Path createPrivate(Path parent, String prefix) throws IOException {
    while (true) {
      Path folder =
          parent.resolve(
              prefix + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()));
      try {
        return POSIX
            ? Files.createDirectory(
                folder,
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
            : Files.createDirectory(folder);
      } catch (FileAlreadyExistsException e) {
        // Another name will do.
      }
    }
  }

  /** Removes what it can, however deep or unreadable, and follows no link. */
  static void delete(Path root) {
    Deque<Path> lifted = new ArrayDeque<>();
    delete(root, root, 0, lifted);
    while (!lifted.isEmpty()) {
      delete(lifted.pop(), root, 1, lifted);
    }
    root.toFile().delete();
  }

  /** Folders too deep for a path to name are lifted to the root, to be removed from there. */
  private static void delete(Path path, Path root, int depth, Deque<Path> lifted) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        setPermissions(path, "rwx------");
        if (depth == DEEPEST || (depth > 1 && path.toString().length() > LONGEST_PATH)) {
          Path holder = createPrivate(root, "lifted-");
          Files.move(path, holder.resolve("deep"));
          lifted.push(holder);
          return;
        }
        for (Path entry : list(path)) {
          delete(entry, root, depth + 1, lifted);
        }
      }
      Files.delete(path);
    } catch (IOException e) {
      // What stays is tried again with the whole scratch folder, and then by the next run.
    }
  }

  /** Does nothing on a system without POSIX permissions. */
  static void setPermissions(Path path, String permissions) throws IOException {
    if (POSIX) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
  }

  static List<Path> list(Path folder) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      stream.forEach(entries::add);
    }
    return entries;
  }

  static void closeQuietly(Closeable resource) {
    try {
      resource.close();
    } catch (IOException e) {
      // Nothing that matters was left to write.
    }
  }
}
