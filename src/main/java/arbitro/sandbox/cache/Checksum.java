package arbitro.sandbox.cache;

import java.util.zip.CRC32C;

/** Tells damaged cache content from sound. */
final class Checksum {
  private Checksum() {}

  static int of(byte[] bytes) {
    CRC32C sum = new CRC32C();
    sum.update(bytes);
    return (int) sum.getValue();
  }
}
