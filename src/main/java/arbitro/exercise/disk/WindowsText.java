package arbitro.exercise.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Text;

/** Undoes what saving on Windows does to text, and touches nothing else. */
final class WindowsText {
  private static final String CONTROLS_IN_TEXT = "\t\n\r\f\b\u0007\u000b\u001b";

  private WindowsText() {}

  /**
   * Text as UTF-8 with no BOM and LF for CRLF. Clean text and binary data come back as they are.
   */
  static byte[] clean(byte[] bytes) {
    if (isPlainAscii(bytes) || Text.isBinary(bytes)) {
      return bytes;
    }
    String text = Text.decode(bytes);
    if (text.chars().anyMatch(WindowsText::isNeverTyped) || isNoise(bytes, text)) {
      return bytes;
    }
    // A lone CR stays: a program may well print one.
    return text.replace("\r\n", "\n").getBytes(UTF_8);
  }

  private static boolean isPlainAscii(byte[] bytes) {
    for (byte b : bytes) {
      if (b <= 0 || b == '\r') {
        return false;
      }
    }
    return true;
  }

  private static boolean isNeverTyped(int c) {
    return c == '\ufffd' || (c < ' ' && CONTROLS_IN_TEXT.indexOf(c) < 0);
  }

  /** Nearly any bytes decode as Windows-1252, but text in it is mostly ASCII. */
  private static boolean isNoise(byte[] bytes, String text) {
    return text.length() == bytes.length
        && text.chars().filter(c -> c > 127).count() * 2 > bytes.length;
  }
}
