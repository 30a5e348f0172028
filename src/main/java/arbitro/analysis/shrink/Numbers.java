package arbitro.analysis.shrink;

import java.util.List;
import java.util.regex.Pattern;

/** Passes that change the numbers in an input. */
final class Numbers {
  private static final Pattern WHOLE = Pattern.compile("(?<![\\w.])[1-9]\\d{0,17}(?![\\w.])");

  private Numbers() {}

  /** Lowers each whole number, from the last to the first, to 0, to 1, or by halving. */
  static void lower(Search search) {
    List<Span> numbers =
        WHOLE.matcher(search.best()).results().map(m -> new Span(m.start(), m.end())).toList();
    for (int i = numbers.size() - 1; i >= 0 && search.passGoesOn(); i--) {
      String text = search.best();
      Span number = numbers.get(i);
      long value = Long.parseLong(number.in(text));
      if (value > 9
          && !search.attempt(replace(text, number, 0))
          && !search.attempt(replace(text, number, 1))) {
        bisect(search, text, number, value);
      }
    }
  }

  private static void bisect(Search search, String text, Span number, long value) {
    long passing = 1;
    long failing = value;
    while (failing - passing > 1 && search.passGoesOn()) {
      long middle = passing + (failing - passing) / 2;
      if (search.attempt(replace(text, number, middle))) {
        failing = middle;
      } else {
        passing = middle;
      }
    }
  }

  /** For items of uneven size: drops a run of lines, and takes one off an earlier number. */
  static void dropCountedRuns(Search search) {
    String text = search.best();
    for (Span count : Layouts.counts(text)) {
      long lowered = Long.parseLong(count.in(text)) - 1;
      List<Span> lines = Grain.LINES.split(text, new Span(count.end(), text.length()));
      for (int first = 1; first < lines.size() && search.passGoesOn(); first++) {
        for (int last = first; last < lines.size() && search.passGoesOn(); last++) {
          String rest =
              text.substring(0, lines.get(first).start()) + text.substring(lines.get(last).end());
          if (search.attempt(replace(rest, count, lowered))) {
            return;
          }
        }
      }
    }
  }

  private static String replace(String text, Span number, long value) {
    return text.substring(0, number.start()) + value + text.substring(number.end());
  }
}
