package arbitro.sandbox.cache;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Outcome.Usage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns outcomes into bytes and back. Large blobs are entries of their own, named by content. */
final class OutcomeCodec {
  private static final int LARGEST_INLINE = 32 * 1024;

  private final Store store;

  OutcomeCodec(Store store) {
    this.store = store;
  }

  /** Empty when a large blob could not be stored. */
  Optional<byte[]> encode(Outcome outcome) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      write(out, Blob.of(outcome.ending().name()));
      out.writeInt(outcome.code());
      out.writeLong(outcome.usage().cpu().toNanos());
      out.writeLong(outcome.usage().wall().toNanos());
      out.writeLong(outcome.usage().peakBytes());
      write(out, outcome.output());
      write(out, outcome.errors());
      for (Map.Entry<String, Blob> file : outcome.files().files().entrySet()) {
        write(out, Blob.of(file.getKey()));
        write(out, file.getValue());
      }
    } catch (IOException e) {
      return Optional.empty();
    }
    return Optional.of(bytes.toByteArray());
  }

  /** Empty when a large blob is gone or damaged. */
  Optional<Outcome> decode(ByteBuffer in) {
    try {
      Ending ending = Ending.valueOf(read(in).text());
      int code = in.getInt();
      Usage usage =
          new Usage(Duration.ofNanos(in.getLong()), Duration.ofNanos(in.getLong()), in.getLong());
      Blob output = read(in);
      Blob errors = read(in);
      Map<String, Blob> files = new HashMap<>();
      while (in.hasRemaining()) {
        files.put(read(in).text(), read(in));
      }
      return Optional.of(
          new Outcome(
              ending,
              code,
              output,
              errors,
              files.isEmpty() ? FileTree.EMPTY : FileTree.of(files),
              usage));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private void write(DataOutputStream out, Blob blob) throws IOException {
    out.writeInt(blob.size());
    if (blob.size() <= LARGEST_INLINE) {
      out.write(blob.bytes());
      return;
    }
    if (!store.write(blob.hash() + ".blob", blob.bytes())) {
      throw new IOException("the store took no blob");
    }
    out.writeInt(Checksum.of(blob.bytes()));
    write(out, Blob.of(blob.hash() + ".blob"));
  }

  private Blob read(ByteBuffer in) throws IOException {
    int size = in.getInt();
    if (size <= LARGEST_INLINE) {
      byte[] bytes = new byte[size];
      in.get(bytes);
      return Blob.of(bytes);
    }
    int checksum = in.getInt();
    String name = read(in).text();
    return store
        .read(name)
        .filter(bytes -> bytes.length == size && Checksum.of(bytes) == checksum)
        .map(Blob::of)
        .orElseThrow(() -> new IOException(name + " is gone or damaged"));
  }
}
