package arbitro.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes a zip in memory. The same files in the same order give the same bytes. */
public final class ZipWriter {
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8);

  public void add(String path, byte[] content) {
    ZipEntry entry = new ZipEntry(path);
    entry.setTimeLocal(FIXED_TIME);
    try {
      zip.putNextEntry(entry);
      zip.write(content);
    } catch (IOException e) {
      throw new JudgeException("cannot add " + path + " to a zip: " + e.getMessage(), e);
    }
  }

  public Blob finish() {
    try {
      zip.close();
    } catch (IOException e) {
      throw new JudgeException("cannot finish a zip: " + e.getMessage(), e);
    }
    return Blob.of(bytes.toByteArray());
  }
}
