package arbitro.sandbox;

import arbitro.model.JudgeException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * This process's private temporary folder. It goes when the process exits. A process that is killed
 * cannot see to that, so each holds a lock in its folder, and removes the folders whose lock is
 * free.
 */
public final class Scratch {
  private static final String PREFIX = "arbitro-scratch-";
  private static final String LOCK = "lock";
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);
  private static final AtomicInteger NAMES = new AtomicInteger();
  private static final Set<Sandbox> OPEN = ConcurrentHashMap.newKeySet();
  private static @Nullable Scratch current;

  private final Path root;
  private final Path files;
  private final FileChannel lock;

  private Scratch(Path parent) throws IOException {
    root = Folders.createPrivate(parent, PREFIX).toRealPath();
    // Locked before it has its name, so that no other judge finds it free.
    Path unnamed = root.resolve(LOCK + ".new");
    lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, root.resolve(LOCK));
    files = Folders.createPrivate(root, "files-");
    // When the judge is root, programs pass through to their own folders as another user.
    Folders.setPermissions(root, "rwx--x--x");
  }

  /** The folder itself, made on first use. */
  public static Path folder() {
    return current().files;
  }

  /** A new, empty folder inside it, whose name starts with {@code prefix}. */
  public static Path newFolder(String prefix) {
    Path parent = folder();
    try {
      // Names of one length keep a program's stack, which holds them, at one address.
      String number = HexFormat.of().toHexDigits(NAMES.incrementAndGet());
      return Files.createDirectory(parent.resolve(prefix + "-" + number));
    } catch (IOException e) {
      throw cannotWrite(parent, e);
    }
  }

  /** Removes a folder and what is in it, as far as it can, following no link. */
  public static void delete(Path folder) {
    Folders.delete(folder);
  }

  /** The folder around {@link #folder}, which other users can pass through but not list. */
  static Path root() {
    return current().root;
  }

  /** Has a sandbox closed before the folder is removed at exit, unless it is {@link #forget}ten. */
  static void closeAtExit(Sandbox sandbox) {
    OPEN.add(sandbox);
  }

  static void forget(Sandbox sandbox) {
    OPEN.remove(sandbox);
  }

  private static synchronized Scratch current() {
    if (current == null) {
      Path parent = Path.of(System.getProperty("java.io.tmpdir"));
      try {
        current = new Scratch(parent);
      } catch (IOException e) {
        throw cannotWrite(parent, e);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(current::remove));
      current.removeAbandoned(parent);
    }
    return current;
  }

  private static JudgeException cannotWrite(Path parent, IOException cause) {
    return new JudgeException(
        "cannot make a temporary folder in "
            + parent
            + " ("
            + cause.getMessage()
            + "): check that it is writable and that its disk has room",
        cause);
  }

  private void remove() {
    OPEN.forEach(Sandbox::close);
    // The lock goes last, so that a removal cut short is finished by the next run.
    Folders.delete(files);
    Folders.closeQuietly(lock);
    Folders.delete(root);
  }

  private void removeAbandoned(Path parent) {
    try {
      for (Path other : Folders.list(parent)) {
        if (other.getFileName().toString().startsWith(PREFIX) && isAbandoned(other)) {
          Folders.delete(other);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed still serves; its leftovers are the system's to clear.
    }
  }

  private boolean isAbandoned(Path other) {
    try {
      if (other.getFileName().equals(root.getFileName())
          || !Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(root))) {
        return false;
      }
      if (!Files.exists(other.resolve(LOCK))) {
        return Files.getLastModifiedTime(other)
            .toInstant()
            .plus(TIME_TO_LOCK)
            .isBefore(Instant.now());
      }
      try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
        return theirs.tryLock() != null;
      }
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }
}
