package arbitro.report.diff;

import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.report.diff.Alignment.Pair;
import arbitro.report.view.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Expected beside actual, ready to draw.
 *
 * @param focus the row of the first difference
 */
public record Diff(Difference source, List<Row> rows, int focus) {
  public static Diff of(Difference difference) {
    if (difference.expected().isEmpty()) {
      return alone(difference);
    }
    Side expected =
        Side.of(
            difference.expected().get(),
            difference.line()
                - difference.actual().firstLine()
                + difference.expected().get().firstLine(),
            difference.strict());
    Side actual = Side.of(difference.actual(), difference.line(), difference.strict());
    List<Row> rows = new ArrayList<>();
    int focus = -1;
    int actualLine = actual.firstLine();
    for (Pair pair : withinBoth(Alignment.of(expected.lines(), actual.lines()), expected, actual)) {
      // Before the line where they part, the comparison forgave whatever differs.
      Row row = row(pair, expected, actual, actualLine >= difference.line());
      focus = focus < 0 && row.differs() ? rows.size() : focus;
      rows.add(row);
      actualLine += pair.actual() == Alignment.NONE ? 0 : 1;
    }
    return new Diff(difference, rows, Math.max(0, focus));
  }

  /** Whether there is an expected side at all. */
  public boolean compares() {
    return source.expected().isPresent();
  }

  /** At most so many rows, centred on the first difference. */
  public Diff around(int count) {
    int from = Math.max(0, Math.min(focus - count / 2, rows.size() - count));
    return new Diff(source, rows.subList(from, Math.min(rows.size(), from + count)), focus - from);
  }

  public String expectedHeading(Wording words) {
    return heading(
        words, "expected", Row::expected, source.expected().map(Excerpt::totalLines).orElse(0));
  }

  public String actualHeading(Wording words) {
    return heading(words, "actual", Row::actual, source.actual().totalLines());
  }

  /** What the symbols in use stand for; empty when none is. */
  public String legend(Wording words) {
    Set<Symbol> used = EnumSet.noneOf(Symbol.class);
    for (Row row : rows) {
      used.addAll(row.expected().symbols());
      used.addAll(row.actual().symbols());
    }
    StringJoiner legend = new StringJoiner(",  ");
    for (Symbol symbol : used) {
      legend.add(symbol.picture() + " = " + words.text("symbol." + symbol.label()));
    }
    return legend.toString();
  }

  private String heading(Wording words, String key, Function<Row, Line> side, int totalLines) {
    String title =
        source.file().isEmpty()
            ? words.text(key)
            : words.text("file", words.text(key), source.file());
    if (totalLines == 0) {
      return title + " " + words.text("nothing");
    }
    int first = Integer.MAX_VALUE;
    int last = 0;
    for (Row row : rows) {
      Line line = side.apply(row);
      if (line.present()) {
        first = Math.min(first, line.number());
        last = line.number();
      }
    }
    return words.heading(title, first, last, totalLines);
  }

  private static Diff alone(Difference difference) {
    Side actual = Side.of(difference.actual(), difference.line(), false);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < actual.lines().size(); i++) {
      Line line = actual.draw(i, characters(actual.text(i)), new BitSet(), false);
      rows.add(new Row(Line.ABSENT, line, line.number() == difference.line()));
    }
    return new Diff(difference, rows, Math.max(0, difference.line() - actual.firstLine()));
  }

  /** Drops the last lines of one window when their partners lie beyond the other window. */
  private static List<Pair> withinBoth(List<Pair> pairs, Side expected, Side actual) {
    int end = pairs.size();
    while (end > 0
        && ((pairs.get(end - 1).expected() == Alignment.NONE && expected.continues())
            || (pairs.get(end - 1).actual() == Alignment.NONE && actual.continues()))) {
      end--;
    }
    return pairs.subList(0, end);
  }

  private static Row row(Pair pair, Side expected, Side actual, boolean counts) {
    String left = expected.text(pair.expected());
    String right = actual.text(pair.actual());
    boolean unpaired = pair.expected() == Alignment.NONE || pair.actual() == Alignment.NONE;
    boolean differs = counts && (unpaired || !left.equals(right));
    if (differs && unpaired) {
      left = pair.expected() == Alignment.NONE ? left : seen(left);
      right = pair.actual() == Alignment.NONE ? right : seen(right);
    }
    int[] wanted = characters(left);
    int[] printed = characters(right);
    // In a line that is all new, spaces are not the point, unless it has nothing else.
    boolean dotted = !unpaired || (left + right).isBlank();
    Marks marks = differs ? Marks.between(wanted, printed) : Marks.none();
    return new Row(
        expected.draw(pair.expected(), wanted, marks.expected(), dotted),
        actual.draw(pair.actual(), printed, marks.actual(), dotted),
        differs);
  }

  /** A line without a partner shows its end only when there is nothing else to see. */
  private static String seen(String line) {
    String body = line.endsWith("\n") ? line.substring(0, line.length() - 1) : line;
    return body.isEmpty() ? "\n" : body;
  }

  private static int[] characters(String line) {
    int[] characters = new int[line.codePointCount(0, line.length())];
    for (int i = 0, at = 0; i < characters.length; i++) {
      characters[i] = line.codePointAt(at);
      at += Character.charCount(characters[i]);
    }
    return characters;
  }
}
