package arbitro.submission.files;

import arbitro.model.JudgeException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;

/**
 * One temporary file that holds what was unpacked, so that memory need not. The system deletes it
 * even when the judge is killed, and no name from an archive ever reaches the disk.
 */
final class Spool implements Closeable {
  private final FileChannel file;
  private final byte[] buffer = new byte[1 << 16];
  private long end;

  Spool() {
    try {
      file =
          FileChannel.open(
              Files.createTempFile("arbitro-spool", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Stores the rest of a stream, each byte of it charged to the quota. */
  Node.Leaf add(InputStream in, Quota quota) throws IOException {
    long start = end;
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      quota.spend(count);
      append(ByteBuffer.wrap(buffer, 0, count));
    }
    long size = end - start;
    return new Node.Leaf(
        "", size, () -> new BoundedSeekableByteChannelInputStream(start, size, file));
  }

  /** Everything stored. */
  SeekableByteChannel channel() {
    return file;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void append(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        end += file.write(bytes, end);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** A full disk is the machine's fault: it must not make a student unreadable. */
  private static JudgeException failure(IOException cause) {
    return new JudgeException(
        "cannot unpack an archive in "
            + System.getProperty("java.io.tmpdir")
            + ": "
            + Refusal.reason(cause),
        cause);
  }
}
