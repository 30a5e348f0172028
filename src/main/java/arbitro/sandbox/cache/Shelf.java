package arbitro.sandbox.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.Hash;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The records of all Steps on one program, kept as one append-only entry, so that a regrade reads a
 * file per program and not a file per test. A record is a length, a checksum, a key and a value.
 */
final class Shelf {
  private static final int KEY_BYTES = 64;
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  private final Store store;
  private final String name;
  private final Map<String, byte[]> records = new HashMap<>();
  private boolean loaded;

  Shelf(Store store, String name) {
    this.store = store;
    this.name = name;
  }

  synchronized Optional<ByteBuffer> get(Hash key) {
    if (!loaded) {
      loaded = true;
      store.read(name).ifPresent(this::load);
    }
    return Optional.ofNullable(records.get(key.hex()))
        .map(record -> ByteBuffer.wrap(record).position(KEY_BYTES));
  }

  synchronized void put(Hash key, byte[] value) {
    byte[] record =
        ByteBuffer.allocate(KEY_BYTES + value.length)
            .put(key.hex().getBytes(ISO_8859_1))
            .put(value)
            .array();
    records.put(key.hex(), record);
    store.append(
        name,
        ByteBuffer.allocate(HEADER_BYTES + record.length)
            .putInt(record.length)
            .putInt(Checksum.of(record))
            .put(record)
            .array());
  }

  private void load(byte[] entry) {
    ByteBuffer log = ByteBuffer.wrap(entry);
    while (log.hasRemaining()) {
      int start = log.position();
      if (!loadRecord(log)) {
        // Records appended after a damaged one could never be read, so cut the entry here.
        store.write(name, Arrays.copyOf(entry, start));
        return;
      }
    }
  }

  private boolean loadRecord(ByteBuffer log) {
    if (log.remaining() < HEADER_BYTES) {
      return false;
    }
    int length = log.getInt();
    int checksum = log.getInt();
    if (length < KEY_BYTES || length > log.remaining()) {
      return false;
    }
    byte[] record = new byte[length];
    log.get(record);
    if (Checksum.of(record) != checksum) {
      return false;
    }
    records.put(new String(record, 0, KEY_BYTES, ISO_8859_1), record);
    return true;
  }
}
