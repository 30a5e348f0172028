package arbitro.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** A SHA-256 digest, in hexadecimal. */
public record Hash(String hex) {
  /** The digest of these bytes. */
  public static Hash of(byte[] bytes) {
    return new Hash(HexFormat.of().formatHex(sha256().digest(bytes)));
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public String toString() {
    return hex;
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }

  /** Hashes a sequence of parts. Each carries its length, so no two sequences read alike. */
  public static final class Builder {
    private final StringBuilder parts = new StringBuilder();

    private Builder() {}

    public Builder add(String part) {
      parts.append(part.length()).append(':').append(part);
      return this;
    }

    public Builder add(long part) {
      return add(Long.toString(part));
    }

    public Builder add(Hash part) {
      return add(part.hex);
    }

    public Builder add(Collection<String> list) {
      add(list.size());
      list.forEach(this::add);
      return this;
    }

    public Hash build() {
      return of(parts.toString().getBytes(UTF_8));
    }
  }
}
