package arbitro.exercise.pack;

import arbitro.model.Blob;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes zip entries with Unix modes, which {@link arbitro.model.ZipWriter} and the JDK cannot. */
final class ZipEntries {
  private static final int FILE_MODE = 0b1000_000_110_100_100;
  private static final int EXECUTABLE = 0b001_001_001;
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private ZipEntries() {}

  /** A file that starts with {@code #!} is executable. */
  static void add(ZipArchiveOutputStream zip, String path, Blob content) throws IOException {
    byte[] bytes = content.bytes();
    ZipArchiveEntry entry = new ZipArchiveEntry(path);
    entry.setTimeLocal(FIXED_TIME);
    entry.setUnixMode(
        FILE_MODE | (bytes.length > 1 && bytes[0] == '#' && bytes[1] == '!' ? EXECUTABLE : 0));
    zip.setLevel(path.endsWith(".jar") ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
    zip.putArchiveEntry(entry);
    zip.write(bytes);
    zip.closeArchiveEntry();
  }
}
