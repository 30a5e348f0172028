package arbitro.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The immutable content of a file or a stream. Blobs are equal when their bytes are. */
public final class Blob {
  public static final Blob EMPTY = of(new byte[0]);

  private final Supplier<byte[]> source;
  private final int size;
  private volatile @Nullable Hash hash;

  private Blob(Supplier<byte[]> source, int size) {
    this.source = source;
    this.size = size;
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static Blob of(byte[] bytes) {
    return new Blob(() -> bytes, bytes.length);
  }

  public static Blob of(String text) {
    return of(text.getBytes(UTF_8));
  }

  /** Content too large to keep in memory: {@code source} must give the same bytes at every call. */
  public static Blob lazy(int size, Supplier<byte[]> source) {
    return new Blob(source, size);
  }

  /** A file that ships in the judge's jar, by its path from the jar's root. */
  public static Blob resource(String path) {
    try (InputStream in = Blob.class.getResourceAsStream("/" + path)) {
      if (in == null) {
        throw new JudgeException("the judge's jar lacks " + path + ": build or install it again");
      }
      return of(in.readAllBytes());
    } catch (IOException e) {
      throw new JudgeException("cannot read " + path + " from the judge's jar", e);
    }
  }

  /** The bytes themselves, not a copy: callers only read them. */
  public byte[] bytes() {
    return source.get();
  }

  /** The content as UTF-8, with U+FFFD for bytes that aren't. For saved files see {@link Text}. */
  public String text() {
    return new String(bytes(), UTF_8);
  }

  public int size() {
    return size;
  }

  public Hash hash() {
    Hash known = hash;
    if (known == null) {
      known = Hash.of(bytes());
      hash = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Blob blob && size == blob.size && Arrays.equals(bytes(), blob.bytes());
  }

  @Override
  public int hashCode() {
    return hash().hex().hashCode();
  }

  @Override
  public String toString() {
    return size + " bytes";
  }
}
