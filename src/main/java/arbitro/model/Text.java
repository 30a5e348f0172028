package arbitro.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Optional;

/**
 * Reads text files as people save them: UTF-8 or UTF-16, with or without a BOM, or Windows-1252.
 */
public final class Text {
  private static final int SNIFFED_BYTES = 512;

  private Text() {}

  /** The file's text without its BOM. Line ends stay as they are. */
  public static String decode(byte[] bytes) {
    Optional<Charset> wide = utf16(bytes);
    if (wide.isPresent()) {
      String text = new String(bytes, wide.get());
      return text.startsWith("\ufeff") ? text.substring(1) : text;
    }
    int start = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
    try {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes, start, bytes.length - start))
          .toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
    }
  }

  /** The file's text with LF for every CRLF and lone CR. */
  public static String clean(byte[] bytes) {
    return decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Only the letters and digits, in lower case: what counts when names or headers are compared. */
  public static String squash(String text) {
    StringBuilder kept = new StringBuilder();
    Normalizer.normalize(text, Normalizer.Form.NFKC)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .map(Character::toLowerCase)
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }

  /** Whether the bytes are no text in any of these encodings. */
  public static boolean isBinary(byte[] bytes) {
    if (utf16(bytes).isPresent()) {
      return false;
    }
    for (int i = 0; i < Math.min(bytes.length, 16 * SNIFFED_BYTES); i++) {
      if (bytes[i] == 0) {
        return true;
      }
    }
    return false;
  }

  private static Optional<Charset> utf16(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE) || mostlyAscii16(bytes, 0)) {
      return Optional.of(StandardCharsets.UTF_16LE);
    }
    if (startsWith(bytes, 0xFE, 0xFF) || mostlyAscii16(bytes, 1)) {
      return Optional.of(StandardCharsets.UTF_16BE);
    }
    return Optional.empty();
  }

  /** Without a BOM, UTF-16 shows as printable bytes that alternate with zeros. */
  private static boolean mostlyAscii16(byte[] bytes, int lowByte) {
    int units = Math.min(bytes.length, SNIFFED_BYTES) / 2;
    int ascii = 0;
    for (int i = 0; i < units; i++) {
      byte low = bytes[2 * i + lowByte];
      if (bytes[2 * i + 1 - lowByte] == 0
          && (low >= ' ' || low == '\n' || low == '\r' || low == '\t')) {
        ascii++;
      }
    }
    return bytes.length % 2 == 0 && units >= 2 && ascii * 10 >= units * 9;
  }

  private static boolean startsWith(byte[] bytes, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= bytes.length || bytes[i] != (byte) mark[i]) {
        return false;
      }
    }
    return true;
  }
}
