package arbitro.analysis.shrink;

import java.util.BitSet;
import java.util.List;

/** The characters of a text from {@code start} to just before {@code end}. */
record Span(int start, int end) {
  String in(String text) {
    return text.substring(start, end);
  }

  /** The text less these spans. A line that loses all its content goes too. */
  static String remove(String text, List<Span> spans) {
    BitSet gone = new BitSet(text.length());
    spans.forEach(span -> gone.set(span.start, span.end));
    StringBuilder kept = new StringBuilder();
    for (Span line : Grain.LINES.split(text)) {
      int lineStart = kept.length();
      int content = line.start + line.in(text).stripTrailing().length();
      for (int at = line.start; at < content; at++) {
        if (!gone.get(at)) {
          kept.append(text.charAt(at));
        }
      }
      if (content > line.start && gone.get(content - 1)) {
        kept.setLength(lineStart + kept.substring(lineStart).stripTrailing().length());
      }
      boolean emptied = kept.length() == lineStart && content > line.start;
      for (int at = content; at < line.end && !emptied; at++) {
        if (!gone.get(at)) {
          kept.append(text.charAt(at));
        }
      }
    }
    return kept.toString();
  }
}
