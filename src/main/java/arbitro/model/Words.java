package arbitro.model;

import java.util.ArrayList;
import java.util.List;

/** Splits flags and commands into words as a shell would, with quoting but no expansion. */
public final class Words {
  private Words() {}

  /**
   * White space parts words, except inside {@code '…'} or {@code "…"}. Outside single quotes, a
   * backslash protects a quote, a space or a backslash; before anything else it is itself, so that
   * Windows paths survive.
   *
   * @throws InputException when a quote is never closed
   */
  public static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        StringBuilder word = new StringBuilder();
        at = readWord(text, at, word);
        words.add(word.toString());
      }
    }
    return List.copyOf(words);
  }

  private static int readWord(String text, int start, StringBuilder word) {
    char quote = 0;
    int at = start;
    while (at < text.length() && (quote != 0 || !Character.isWhitespace(text.charAt(at)))) {
      char c = text.charAt(at++);
      if (c == '\\' && at < text.length() && isEscapable(text.charAt(at), quote)) {
        word.append(text.charAt(at++));
      } else if (quote == 0 && (c == '\'' || c == '"')) {
        quote = c;
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else {
        word.append(c);
      }
    }
    if (quote != 0) {
      throw new InputException("the quote " + quote + " is never closed in: " + text);
    }
    return at;
  }

  private static boolean isEscapable(char c, char quote) {
    return quote != '\'' && (quote == '"' ? "\"\\" : "\"\\' ").indexOf(c) >= 0;
  }
}
