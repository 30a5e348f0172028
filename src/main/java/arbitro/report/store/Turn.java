package arbitro.report.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/**
 * Lets one writer at a time work on a path, among threads and processes. The system drops the lock
 * of a killed process, so whatever the next holder finds half done is its to clear away.
 */
final class Turn {
  /** What is done while nobody else writes. */
  interface Action {
    void run() throws IOException;
  }

  private Turn() {}

  /** A hidden path next to {@code target}, on the same file system. */
  static Path beside(Path target, String role) {
    return target.resolveSibling("." + target.getFileName() + ".arbitro-" + role);
  }

  // Synchronized because a file lock belongs to the whole process.
  static synchronized void take(Path target, Action action) throws IOException {
    Path file = beside(target, "lock");
    Files.createDirectories(file.getParent());
    boolean done = false;
    while (!done) {
      done = attempt(file, action);
    }
  }

  /** Each holder deletes the file, so the one that we waited for may no longer be the lock. */
  private static boolean attempt(Path file, Action action) throws IOException {
    Optional<String> identity = identity(file);
    if (identity.isEmpty()) {
      FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
      return false;
    }
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock(channel) && !identity.equals(identity(file))) {
        return false;
      }
      try {
        action.run();
      } finally {
        Files.deleteIfExists(file);
      }
      return true;
    }
  }

  /** False on the cluster file systems that have no locks, where reports must still be written. */
  private static boolean lock(FileChannel channel) {
    try {
      return channel.lock().isValid();
    } catch (IOException e) {
      return false;
    }
  }

  private static Optional<String> identity(Path file) throws IOException {
    try {
      return Optional.of(
          String.valueOf(Files.readAttributes(file, BasicFileAttributes.class).fileKey()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }
}
