package arbitro.report.terminal;

import arbitro.model.result.Difference;
import arbitro.report.diff.Diff;
import arbitro.report.diff.Line;
import arbitro.report.diff.Row;
import arbitro.report.diff.Span;
import arbitro.report.view.Printable;
import arbitro.report.view.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Draws a diff in two columns when they fit, and else one text below the other. Line numbers give
 * way before any text does, so that a grid as wide as the terminal stays whole.
 */
final class DiffPrinter {
  private static final int ROWS = 26;
  private static final int POINTED_ROWS = 3;
  private static final String DIVIDER = " │ ";

  private final Screen screen;
  private final Style style;
  private final Diff diff;
  private final int digits;

  /** How one side is drawn: {@code width} columns of it, from column {@code from}. */
  private record Pane(boolean expected, boolean numbered, int from, int width) {
    Line of(Row row) {
      return expected ? row.expected() : row.actual();
    }
  }

  private DiffPrinter(Screen screen, Diff diff) {
    this.screen = screen;
    this.style = screen.style();
    this.diff = diff;
    int last =
        diff.rows().stream()
            .mapToInt(row -> Math.max(row.expected().number(), row.actual().number()))
            .max()
            .orElse(0);
    this.digits = Integer.toString(last).length();
  }

  static void print(Screen screen, Difference difference, Wording words) {
    new DiffPrinter(screen, Diff.of(difference).around(ROWS)).print(words);
  }

  private void print(Wording words) {
    String leftTitle = Printable.line(diff.expectedHeading(words));
    String rightTitle = Printable.line(diff.actualHeading(words));
    int left = widest(Row::expected);
    int right = widest(Row::actual);
    int leftColumn = Math.max(gutter() + left, Columns.width(leftTitle));
    int rightColumn = Math.max(gutter() + right, Columns.width(rightTitle));
    if (diff.compares() && leftColumn + DIVIDER.length() + rightColumn <= style.width()) {
      screen.gap();
      screen.line(
          Columns.padRight(style.bold(leftTitle), leftColumn)
              + style.faint(DIVIDER)
              + style.bold(rightTitle));
      sideBySide(new Pane(true, true, 0, left), new Pane(false, true, 0, right), leftColumn);
    } else {
      int widest = Math.max(left, right);
      boolean numbered = gutter() + widest <= style.width() || widest > style.width();
      int room = style.width() - (numbered ? gutter() : 0);
      int from =
          widest <= room || firstMark() < room * 3 / 4
              ? 0
              : Math.min(firstMark() - room / 2, widest - room);
      if (diff.compares()) {
        alone(leftTitle, new Pane(true, numbered, from, room));
      }
      alone(rightTitle, new Pane(false, numbered, from, room));
    }
    if (!diff.legend(words).isEmpty()) {
      screen.line(style.faint("(" + diff.legend(words) + ")"));
    }
  }

  private void sideBySide(Pane left, Pane right, int leftColumn) {
    int pointed = 0;
    for (Row row : diff.rows()) {
      screen.line(
          Columns.padRight(draw(left, row), leftColumn) + style.faint(DIVIDER) + draw(right, row));
      if (needsPointers(row) && pointed++ < POINTED_ROWS) {
        screen.line(
            Columns.padRight(pointers(left, row), leftColumn) + DIVIDER + pointers(right, row));
      }
    }
  }

  private void alone(String title, Pane pane) {
    screen.gap();
    screen.line(style.bold(title));
    int pointed = 0;
    for (Row row : diff.rows()) {
      if (pane.of(row).present()) {
        screen.line(draw(pane, row));
        if (needsPointers(row) && !pointers(pane, row).isBlank() && pointed++ < POINTED_ROWS) {
          screen.line(pointers(pane, row));
        }
      }
    }
  }

  /** Without colour, a line of carets marks the characters; a row that is all new needs none. */
  private boolean needsPointers(Row row) {
    return !style.colour() && row.differs() && row.paired();
  }

  private String draw(Pane pane, Row row) {
    Line line = pane.of(row);
    StringBuilder text = new StringBuilder();
    if (pane.numbered() && line.present()) {
      text.append(row.differs() ? style.bold("> ") : "  ");
      text.append(style.faint(Columns.padLeft(Integer.toString(line.number()), digits)))
          .append("  ");
    }
    for (Span span : visible(pane, line)) {
      text.append(span.marked() ? style.marked(span.text(), pane.expected()) : span.text());
    }
    return text.toString();
  }

  private String pointers(Pane pane, Row row) {
    StringBuilder text = new StringBuilder(" ".repeat(pane.numbered() ? gutter() : 0));
    for (Span span : visible(pane, pane.of(row))) {
      text.append((span.marked() ? "^" : " ").repeat(Columns.width(span.text())));
    }
    return text.toString();
  }

  /** The part of a line that the pane shows, with … where it is cut. */
  private static List<Span> visible(Pane pane, Line line) {
    boolean cutLeft = pane.from() > 0 && width(line) > 0;
    boolean cutRight = width(line) > pane.from() + pane.width();
    int from = pane.from() + (cutLeft ? 1 : 0);
    int to = pane.from() + pane.width() - (cutRight ? 1 : 0);
    List<Span> spans = new ArrayList<>(List.of(new Span(cutLeft ? "…" : "", false)));
    int column = 0;
    for (Span span : line.spans()) {
      spans.add(new Span(Columns.slice(span.text(), from - column, to - column), span.marked()));
      column += Columns.width(span.text());
    }
    spans.add(new Span(cutRight ? "…" : "", false));
    return spans;
  }

  /** The column of the first difference. */
  private int firstMark() {
    if (!diff.compares() || diff.rows().isEmpty()) {
      return 0;
    }
    Row row = diff.rows().get(diff.focus());
    return row.differs() ? Math.min(firstMark(row.expected()), firstMark(row.actual())) : 0;
  }

  private static int firstMark(Line line) {
    return line.spans().stream()
        .takeWhile(span -> !span.marked())
        .mapToInt(span -> Columns.width(span.text()))
        .sum();
  }

  private int gutter() {
    return digits + 4;
  }

  private int widest(Function<Row, Line> side) {
    return diff.rows().stream().map(side).mapToInt(DiffPrinter::width).max().orElse(0);
  }

  private static int width(Line line) {
    return line.spans().stream().mapToInt(span -> Columns.width(span.text())).sum();
  }
}
