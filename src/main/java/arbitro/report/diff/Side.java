package arbitro.report.diff;

import arbitro.model.result.Excerpt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The lines of one text that take part in a diff, bounded whatever the excerpt holds.
 *
 * @param lines with their line ends when those count, and else without the white space at their
 *     ends
 */
record Side(List<String> lines, int firstLine, int totalLines) {
  private static final int MAX_LINES = 120;
  private static final int MAX_LENGTH = 400;

  /** Keeps the lines around {@code focus}. */
  static Side of(Excerpt excerpt, int focus, boolean strict) {
    String text = excerpt.text();
    int first = Math.max(excerpt.firstLine(), focus - MAX_LINES / 2);
    List<String> lines = new ArrayList<>();
    int number = excerpt.firstLine();
    for (int start = 0; start < text.length() && lines.size() < MAX_LINES; number++) {
      int newline = text.indexOf('\n', start);
      int end = newline < 0 ? text.length() : newline + 1;
      if (number >= first) {
        String line = text.substring(start, strict ? end : withoutBlanks(text, start, end));
        lines.add(line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "…" : line);
      }
      start = end;
    }
    return new Side(lines, first, excerpt.totalLines());
  }

  /** Whether the text goes on after these lines. */
  boolean continues() {
    return firstLine + lines.size() <= totalLines;
  }

  /** The line at a position; empty for {@link Alignment#NONE}. */
  String text(int position) {
    return position == Alignment.NONE ? "" : lines.get(position);
  }

  Line draw(int position, int[] characters, BitSet marks, boolean dotted) {
    return position == Alignment.NONE
        ? Line.ABSENT
        : Line.of(firstLine + position, characters, marks, dotted);
  }

  private static int withoutBlanks(String text, int start, int end) {
    int last = end;
    while (last > start && " \t\r\n".indexOf(text.charAt(last - 1)) >= 0) {
      last--;
    }
    return last;
  }
}
