package arbitro.sandbox.cache;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Entries as files in one folder, under a size cap. */
final class DiskStore implements Store {
  private static final String TALLY = "written";
  private static final String PARTIAL = ".partial";

  private final Path folder;
  private final long capBytes;
  private final Consumer<String> warn;
  private final AtomicLong written = new AtomicLong();
  private final AtomicBoolean warned = new AtomicBoolean();

  DiskStore(Path folder, long capBytes, Consumer<String> warn) {
    this.folder = folder;
    this.capBytes = capBytes;
    this.warn = warn;
    File root = folder.toFile();
    // Expected outputs are in here: keep them from the other users of a lab machine.
    if (root.mkdirs() && root.setReadable(false, false) && root.setExecutable(false, false)) {
      root.setReadable(true, true);
      root.setExecutable(true, true);
    }
  }

  @Override
  public Optional<byte[]> read(String name) {
    File file = folder.resolve(name).toFile();
    if (!file.isFile()) {
      return Optional.empty();
    }
    try {
      file.setLastModified(System.currentTimeMillis());
      return Optional.of(Files.readAllBytes(file.toPath()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean write(String name, byte[] content) {
    String partial = name + "-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + PARTIAL;
    try {
      Files.write(folder.resolve(partial), content);
      Files.move(folder.resolve(partial), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      written.addAndGet(content.length);
      return true;
    } catch (IOException e) {
      delete(partial);
      cannotWrite();
      return false;
    }
  }

  @Override
  public void append(String name, byte[] content) {
    try (OutputStream out = new FileOutputStream(new File(folder.toString(), name), true)) {
      out.write(content);
      written.addAndGet(content.length);
    } catch (IOException e) {
      cannotWrite();
    }
  }

  @Override
  public void delete(String name) {
    folder.resolve(name).toFile().delete();
  }

  /**
   * Listing a large cache is slow, so it is done once for each tenth of the cap that is written.
   */
  @Override
  public void trim() {
    if (written.get() == 0) {
      return;
    }
    long tally =
        written.getAndSet(0)
            + read(TALLY)
                .filter(bytes -> bytes.length == Long.BYTES)
                .map(bytes -> ByteBuffer.wrap(bytes).getLong())
                .orElse(capBytes);
    if (tally < 0 || tally >= capBytes / 10) {
      dropOldest();
      tally = 0;
    }
    write(TALLY, ByteBuffer.allocate(Long.BYTES).putLong(tally).array());
  }

  private void dropOldest() {
    record Entry(String name, long size, long usedAt) {}
    List<Entry> newestFirst =
        Arrays.stream(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
            .map(file -> new Entry(file.getName(), file.length(), file.lastModified()))
            .sorted(Comparator.comparingLong(Entry::usedAt).reversed())
            .toList();
    long abandonedBefore = System.currentTimeMillis() - Duration.ofHours(1).toMillis();
    long kept = 0;
    for (Entry entry : newestFirst) {
      kept += entry.size();
      if (kept > capBytes / 10 * 9
          || (entry.name().endsWith(PARTIAL) && entry.usedAt() < abandonedBefore)) {
        delete(entry.name());
      }
    }
  }

  private void cannotWrite() {
    if (!warned.getAndSet(true)) {
      warn.accept(
          "cannot write to the cache in "
              + folder.getParent()
              + " (read-only, or a full disk?). Results are the same, only slower; ARBITRO_CACHE names another folder");
    }
  }
}
