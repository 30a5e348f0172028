package arbitro.model.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Blob;

/**
 * A bounded window on a text of any size.
 *
 * @param text the window's lines with their own line ends; … stands where a long line was cut
 * @param firstLine the number of its first line in the whole text, from 1
 * @param totalLines the number of lines in the whole text
 */
public record Excerpt(String text, int firstLine, int totalLines) {
  private static final int WIDTH = 240;

  /** The first lines of a text. */
  public static Excerpt head(Blob content, int lines) {
    return of(content.bytes(), 1, lines, 0);
  }

  /**
   * At most {@code lines} lines from {@code firstLine}. Long lines are cut around the byte {@code
   * column}, all alike, so that grids stay aligned.
   */
  public static Excerpt of(byte[] bytes, int firstLine, int lines, int column) {
    StringBuilder text = new StringBuilder();
    int number = 0;
    int start = 0;
    while (start < bytes.length) {
      int end = start;
      while (end < bytes.length && bytes[end] != '\n') {
        end++;
      }
      number++;
      if (number >= firstLine && number < firstLine + lines) {
        appendLine(text, bytes, start, end, column < WIDTH - 20 ? 0 : column - WIDTH / 4);
        text.append(end < bytes.length ? "\n" : "");
      }
      start = end + 1;
    }
    return new Excerpt(text.toString(), firstLine, number);
  }

  private static void appendLine(StringBuilder text, byte[] bytes, int start, int end, int skip) {
    int from = characterStart(bytes, Math.min(end, start + skip), start, end);
    int to = characterStart(bytes, Math.min(end, from + WIDTH), from, end);
    text.append(from > start ? "…" : "")
        .append(new String(bytes, from, to - from, UTF_8))
        .append(to < end ? "…" : "");
  }

  /** Steps back over UTF-8 continuation bytes, so that a cut splits no character. */
  private static int characterStart(byte[] bytes, int at, int start, int end) {
    int position = at;
    while (position < end
        && position > Math.max(start, at - 3)
        && (bytes[position] & 0xC0) == 0x80) {
      position--;
    }
    return position;
  }
}
