package arbitro.judge.compare;

import arbitro.model.spec.Comparison.Mode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Walks over the lines, words or numbers of an output, one at a time. The text holds one char for
 * each byte, so that output in no valid encoding loses nothing.
 */
final class Pieces {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w.)\\]])[-+])?(?:\\d++(?:\\.\\d++)?|(?<![\\w.])\\.\\d++)(?:[eE][-+]?\\d++)?|(?i:\\bnan\\b)");

  private final String text;
  private final Mode mode;
  private final int end;
  private @Nullable Matcher numbers;
  private int start;
  private int next;

  Pieces(String text, Mode mode) {
    this.text = text;
    this.mode = mode;
    this.end = mode == Mode.EXACT ? text.length() : trimmed(0, text.length());
  }

  static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  /** Moves two new walks past the lines that their texts start with alike. No piece spans lines. */
  static void skipEqualLines(Pieces one, Pieces other) {
    int most = Math.min(one.end, other.end);
    int equal = 0;
    while (equal < most && one.text.charAt(equal) == other.text.charAt(equal)) {
      equal++;
    }
    one.next = one.text.lastIndexOf('\n', equal - 1) + 1;
    other.next = one.next;
  }

  /** The next piece; null after the last. */
  @Nullable String next() {
    while (mode == Mode.TOKENS && next < end && isSpace(text.charAt(next))) {
      next++;
    }
    start = Math.min(next, text.length());
    if (next >= end) {
      return null;
    }
    return switch (mode) {
      case TOKENS -> word();
      case NUMBERS -> number();
      default -> line();
    };
  }

  /** Where the last piece began; after the last piece, where the pieces end. */
  int start() {
    return start;
  }

  private String word() {
    while (next < end && !isSpace(text.charAt(next))) {
      next++;
    }
    return text.substring(start, next);
  }

  private @Nullable String number() {
    if (numbers == null) {
      numbers = NUMBER.matcher(text).region(next, text.length());
    }
    if (!numbers.find()) {
      next = end;
      return null;
    }
    start = numbers.start();
    next = numbers.end();
    return numbers.group();
  }

  private String line() {
    int newline = text.indexOf('\n', start);
    next = newline < 0 ? text.length() : newline + 1;
    return mode == Mode.EXACT
        ? text.substring(start, next)
        : text.substring(start, trimmed(start, next)).replace("\r", "");
  }

  private int trimmed(int from, int to) {
    int at = to;
    while (at > from && isSpace(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }
}
