package arbitro.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Blob;
import java.io.ByteArrayOutputStream;

/** The start and the end of a stream of any length, in bounded memory. */
final class Ends {
  /** The bytes kept of each end. The runner keeps as many. */
  static final int KEPT = 32 * 1024;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private final byte[] ring = new byte[KEPT];
  private long later;

  synchronized void add(byte[] bytes) {
    int first = Math.min(bytes.length, KEPT - start.size());
    start.write(bytes, 0, first);
    for (int i = first; i < bytes.length; i++) {
      ring[(int) (later++ % KEPT)] = bytes[i];
    }
  }

  synchronized Blob blob() {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.writeBytes(start.toByteArray());
    if (later > KEPT) {
      both.writeBytes("\n[...]\n".getBytes(UTF_8));
    }
    for (long i = Math.max(0, later - KEPT); i < later; i++) {
      both.write(ring[(int) (i % KEPT)]);
    }
    return Blob.of(both.toByteArray());
  }
}
