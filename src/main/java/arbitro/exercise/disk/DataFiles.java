package arbitro.exercise.disk;

import arbitro.model.Blob;
import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.Units;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** Reads an exercise's files. Large ones stay on disk until they are used. */
public final class DataFiles {
  private static final long MAX_BYTES = 256 * Limits.MIB;
  private static final int KEPT_BYTES = 64 * 1024;

  private DataFiles() {}

  /** The file, byte for byte. */
  public static Blob verbatim(Path file) {
    int size = size(file);
    return size <= KEPT_BYTES ? Blob.of(read(file)) : onDisk(file, size, UnaryOperator.identity());
  }

  /** The file as UTF-8 with LF line ends when it is text, and otherwise byte for byte. */
  public static Blob clean(Path file) {
    size(file);
    byte[] bytes = WindowsText.clean(read(file));
    return bytes.length <= KEPT_BYTES
        ? Blob.of(bytes)
        : onDisk(file, bytes.length, WindowsText::clean);
  }

  private static Blob onDisk(Path file, int size, UnaryOperator<byte[]> cleaner) {
    Optional<FileTime> loaded = modified(file);
    AtomicReference<SoftReference<byte[]>> kept = new AtomicReference<>(new SoftReference<>(null));
    return Blob.lazy(
        size,
        () -> {
          byte[] bytes = Objects.requireNonNull(kept.get()).get();
          if (bytes == null) {
            bytes = cleaner.apply(read(file));
            // Other bytes under the old hash would poison the cache.
            if (bytes.length != size || !modified(file).equals(loaded)) {
              throw new JudgeException(file + " changed while the judge was running: run it again");
            }
            kept.set(new SoftReference<>(bytes));
          }
          return bytes;
        });
  }

  private static Optional<FileTime> modified(Path file) {
    try {
      return Optional.of(Files.getLastModifiedTime(file));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static int size(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          file + ": not an ordinary file, or a link that leads nowhere. Replace or remove it.");
    }
    try {
      long size = Files.size(file);
      if (size > MAX_BYTES) {
        throw new InputException(
            file
                + ": larger than "
                + Units.showBytes(MAX_BYTES)
                + ", the limit for a file of an exercise. Make it smaller.");
      }
      return (int) size;
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static InputException unreadable(Path file, IOException cause) {
    return new InputException(file + ": cannot be read. Check that you may read it.", cause);
  }
}
