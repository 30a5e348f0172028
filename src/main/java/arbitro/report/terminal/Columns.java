package arbitro.report.terminal;

import java.util.ArrayList;
import java.util.List;

/** Measures, pads, cuts and wraps text by the columns that it takes in a terminal. */
final class Columns {
  /** Pairs of first and last: East Asian scripts, full-width forms and emoji take two columns. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60,
    0xFFE0, 0xFFE6, 0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
  };

  private Columns() {}

  /** The width of a line; the colours of {@link Style} take none. */
  static int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); ) {
      int character = text.codePointAt(at);
      if (character == '\033') {
        at = Math.max(at, text.indexOf('m', at)) + 1;
      } else {
        width += width(character);
        at += Character.charCount(character);
      }
    }
    return width;
  }

  private static int width(int character) {
    int type = Character.getType(character);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length && character >= WIDE[i]; i += 2) {
      if (character <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }

  static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  static String padLeft(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text))) + text;
  }

  /** The characters of uncoloured text that lie wholly between two columns. */
  static String slice(String text, int from, int to) {
    StringBuilder kept = new StringBuilder();
    int column = 0;
    for (int at = 0; at < text.length() && column <= to; ) {
      int character = text.codePointAt(at);
      int next = column + width(character);
      if (column >= from && next <= to) {
        kept.appendCodePoint(character);
      }
      column = next;
      at += Character.charCount(character);
    }
    return kept.toString();
  }

  /** Uncoloured text, ending in … when it is wider than {@code width}. */
  static String cut(String text, int width) {
    return width(text) <= width ? text : slice(text, 0, width - 1) + "…";
  }

  /** Breaks a line of prose at spaces, but never inside quotes, where spacing is the point. */
  static List<String> wrap(String line, int width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    int lastBreak = -1;
    boolean quoted = false;
    for (int at = 0; at <= line.length(); at++) {
      if (at < line.length() && line.charAt(at) == '"') {
        quoted = !quoted;
      } else if (at == line.length() || (!quoted && isBreak(line, at))) {
        if (lastBreak > start && width(line.substring(start, at)) > width) {
          lines.add(line.substring(start, lastBreak));
          start = lastBreak + 1;
        }
        lastBreak = at;
      }
    }
    lines.add(line.substring(start));
    return lines;
  }

  /** A quotation stays with the word that introduces it. */
  private static boolean isBreak(String line, int at) {
    return line.charAt(at) == ' ' && !line.startsWith("\"", at + 1);
  }
}
