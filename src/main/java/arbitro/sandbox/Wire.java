package arbitro.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Blob;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The frames that pass between the judge and a runner: a type byte, a 32-bit size and that many
 * bytes. Numbers are little-endian. One thread may read while another writes.
 *
 * <p>The runner says READY once. For each Step the judge sends BEGIN, its parts and GO; then in a
 * dialogue, which the runner opens with STARTED, any of SEND, CLOSE and STOP. The runner sends
 * OUTPUT and WAITING, then ERRORS and the collected files, then ENDED. FAILED may come at any time,
 * and is its last word.
 */
final class Wire {
  /** The numbers at the top of the runner's {@code Step}. */
  static final char BEGIN = 'B';

  static final char ARGUMENT = 'A';
  static final char VARIABLE = 'V';
  static final char COLLECT = 'C';
  static final char FOLDER = 'M';
  static final char PROGRAM_FILE = 'X';
  static final char PLAIN_FILE = 'F';
  static final char INPUT = 'I';

  /** More of the file, or the input, that was named last. */
  static final char DATA = 'D';

  static final char GO = 'G';
  static final char SEND = 'S';
  static final char CLOSE = 'Z';
  static final char STOP = 'K';

  /** The path of the Step's folder, as programs see it. */
  static final char READY = 'r';

  static final char STARTED = 's';
  static final char OUTPUT = 'o';

  /** How many bytes of input the program has taken. */
  static final char WAITING = 'w';

  static final char ERRORS = 'e';

  /** Comes before a collected file, so that the judge holds its bytes only once. */
  static final char FILE_SIZE = 'n';

  /** The numbers of the runner's {@code Outcome}. */
  static final char ENDED = 'x';

  static final char FAILED = '!';

  // The runner numbers these constants in the order of their declaration.
  static final List<Step.Profile> PROFILES = List.of(Step.Profile.values());
  static final List<Sandbox.Streams> STREAMS = List.of(Sandbox.Streams.values());
  static final List<Outcome.Ending> ENDINGS = List.of(Outcome.Ending.values());

  private static final int HEADER = 5;
  private static final int CHUNK = 60 * 1024;
  private static final int LARGEST_FRAME = 1 << 20;

  private final InputStream in;
  private final OutputStream out;

  /** One message. */
  record Frame(char type, Blob content) {
    long number(int index) {
      return littleEndian(content.bytes()).getLong(index * Long.BYTES);
    }
  }

  /** The runner's own account of why it gave up, as opposed to a broken connection. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  Wire(InputStream in, OutputStream out) {
    this.in = in;
    this.out = new BufferedOutputStream(out, CHUNK + HEADER);
  }

  void put(char type, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    put(type, bytes, 0, bytes.length);
  }

  void putNumbers(char type, long... numbers) throws IOException {
    byte[] bytes = new byte[numbers.length * Long.BYTES];
    littleEndian(bytes).asLongBuffer().put(numbers);
    put(type, bytes, 0, bytes.length);
  }

  /** As many frames as the bytes need: none when there are none. */
  void putChunks(char type, byte[] bytes) throws IOException {
    for (int from = 0; from < bytes.length; from += CHUNK) {
      put(type, bytes, from, Math.min(CHUNK, bytes.length - from));
    }
  }

  private void put(char type, byte[] bytes, int from, int size) throws IOException {
    out.write(littleEndian(new byte[HEADER]).put((byte) type).putInt(size).array());
    out.write(bytes, from, size);
  }

  void flush() throws IOException {
    out.flush();
  }

  Frame next() throws IOException {
    ByteBuffer header = littleEndian(read(HEADER));
    char type = (char) header.get();
    int size = header.getInt();
    if (size < 0 || size > LARGEST_FRAME) {
      throw new IOException("the runner sent a frame of " + size + " bytes");
    }
    Frame frame = new Frame(type, Blob.of(read(size)));
    if (type == FAILED) {
      throw new Refusal(frame.content().text());
    }
    return frame;
  }

  Frame expect(char type) throws IOException {
    Frame frame = next();
    if (frame.type() != type) {
      throw unexpected(frame);
    }
    return frame;
  }

  static IOException unexpected(Frame frame) {
    return new IOException(
        "the runner sent a frame of type " + (int) frame.type() + " out of turn");
  }

  private byte[] read(int size) throws IOException {
    byte[] bytes = new byte[size];
    if (in.readNBytes(bytes, 0, size) < size) {
      throw new IOException("the runner ended unexpectedly");
    }
    return bytes;
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
