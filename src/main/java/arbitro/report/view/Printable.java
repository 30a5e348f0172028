package arbitro.report.view;

import java.util.Locale;

/** Makes anybody's text safe to show: it cannot move a cursor, hide itself or reorder a line. */
public final class Printable {
  private static final int CONTROL_PICTURES = 0x2400;
  private static final int DELETE = 0x7F;
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;

  private Printable() {}

  /** The text with a visible stand-in for each control character but line ends and tabs. */
  public static String of(String text) {
    if (isPlain(text)) {
      return text;
    }
    String lines = text.replace("\r\n", "\n");
    StringBuilder shown = new StringBuilder(lines.length());
    for (int at = 0; at < lines.length(); ) {
      int character = lines.codePointAt(at);
      at += Character.charCount(character);
      // Persian names and emoji are spelt with joiners.
      boolean harmless =
          character == '\n' || character == '\t' || character == JOINER || character == NON_JOINER;
      if (harmless || !isControl(character)) {
        shown.appendCodePoint(character);
      } else {
        shown.append(standIn(character));
      }
    }
    return shown.toString();
  }

  /** Like {@link #of}, on one line. */
  public static String line(String text) {
    return of(text).replace('\n', ' ').replace('\t', ' ');
  }

  /** Whether a character acts on the text around it, or is no character at all. */
  public static boolean isControl(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> character == 0xFFFE || character == 0xFFFF;
    };
  }

  /** A picture of an ASCII control, such as ␛, or else the character's number. */
  public static String standIn(int character) {
    if (character < ' ' || character == DELETE) {
      return character == DELETE ? "␡" : Character.toString(CONTROL_PICTURES + character);
    }
    String hex = Integer.toHexString(character).toUpperCase(Locale.ROOT);
    return "<U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + ">";
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character >= DELETE || (character < ' ' && character != '\n')) {
        return false;
      }
    }
    return true;
  }
}
