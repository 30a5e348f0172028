package arbitro.report.markup;

import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import arbitro.report.diff.Diff;
import arbitro.report.diff.Line;
import arbitro.report.diff.Row;
import arbitro.report.diff.Span;
import arbitro.report.view.Snippet;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the templates need to show one failure in full. */
record FailureFields(Wording words) {
  private static final int SNIPPET_LINES = 60;
  private static final int DIFF_ROWS = 60;

  /** Columns that a pane needs besides its text, for line numbers and padding. */
  private static final int GUTTER = 10;

  /** Text wider than this is no grid: it wraps, so that its marks stay in sight. */
  private static final int WIDEST_GRID = 132;

  Fields of(Trial trial, Feedback feedback) {
    List<Fields> before = new ArrayList<>();
    if (!trial.test().args().isEmpty()) {
      before.add(
          new Fields().with("heading", words.text("arguments")).with("text", trial.commandLine()));
    }
    snippet("input", trial.test().input()).ifPresent(before::add);
    return new Fields()
        .with("id", trial.test().id())
        .with("hidden", trial.test().visible() ? "" : words.text("hidden"))
        .with("verdict", words.verdict(trial.result().verdict()))
        .with("tone", Badge.of(trial.result().verdict()).tone())
        .with("message", sentence(feedback.message()))
        .with("before", before)
        .with("diff", feedback.difference().map(this::diff))
        .with("after", snippet("errors", feedback.errors()))
        .with("notes", notes(feedback.notes()))
        .with("shrunk", feedback.shrunk().map(this::shrunk));
  }

  /** A sentence in parts, since what it quotes of an output needs a fixed-width font. */
  static List<Fields> sentence(String text) {
    List<Fields> parts = new ArrayList<>();
    int start = 0;
    for (int open = text.indexOf('"');
        open >= 0 && text.indexOf('"', open + 1) > 0;
        open = text.indexOf('"', start)) {
      int end = text.indexOf('"', open + 1) + 1;
      parts.add(new Fields().with("text", text.substring(start, open)).with("quoted", false));
      parts.add(new Fields().with("text", text.substring(open, end)).with("quoted", true));
      start = end;
    }
    parts.add(new Fields().with("text", text.substring(start)).with("quoted", false));
    return parts;
  }

  /**
   * A note whose lines are indented or aligned holds a table or code, and gets a fixed-width font.
   */
  static List<Fields> notes(List<String> notes) {
    List<Fields> fields = new ArrayList<>();
    for (String note : notes) {
      fields.add(
          new Fields()
              .with("text", note.stripTrailing())
              .with("lines", note.contains("\n") && (note.contains("  ") || note.contains("\t"))));
    }
    return fields;
  }

  private Fields shrunk(Feedback.Shrunk shrunk) {
    return snippet("shrunk", shrunk.input())
        .with("message", sentence(shrunk.message()))
        .with("diff", shrunk.difference().map(this::diff));
  }

  private Optional<Fields> snippet(String key, Optional<Excerpt> excerpt) {
    return excerpt.isEmpty() || excerpt.get().text().isEmpty()
        ? Optional.empty()
        : Optional.of(snippet(key, excerpt.get()));
  }

  private Fields snippet(String key, Excerpt excerpt) {
    Snippet snippet = Snippet.of(words.text(key), excerpt, SNIPPET_LINES, words);
    return new Fields()
        .with("heading", snippet.heading())
        .with(
            "text",
            snippet.lines().isEmpty() ? words.text("nothing") : String.join("\n", snippet.lines()));
  }

  private Fields diff(Difference difference) {
    Diff diff = Diff.of(difference).around(DIFF_ROWS);
    int widest = 0;
    for (Row row : diff.rows()) {
      widest = Math.max(widest, Math.max(length(row.expected()), length(row.actual())));
    }
    Fields actualPane = pane("actual", diff.actualHeading(words), diff.rows(), Row::actual);
    return new Fields()
        .with(
            "panes",
            diff.compares()
                ? List.of(
                    pane("expected", diff.expectedHeading(words), diff.rows(), Row::expected),
                    actualPane)
                : List.of(actualPane))
        .with("columns", widest + GUTTER)
        .with("long", widest > WIDEST_GRID)
        .with("legend", diff.legend(words));
  }

  /** A blank line stands where only the other side has one, so that the two stay level. */
  private static Fields pane(
      String name, String heading, List<Row> rows, Function<Row, Line> side) {
    int end = rows.size();
    while (end > 1 && !side.apply(rows.get(end - 1)).present()) {
      end--;
    }
    List<Fields> lines = new ArrayList<>();
    for (Row row : rows.subList(0, end)) {
      lines.add(line(side.apply(row), row));
    }
    return new Fields().with("side", name).with("heading", heading).with("lines", lines);
  }

  private static Fields line(Line line, Row row) {
    List<Fields> spans = new ArrayList<>();
    for (Span span : line.spans()) {
      spans.add(new Fields().with("text", span.text()).with("marked", span.marked()));
    }
    return new Fields()
        .with("number", line.present() ? Integer.toString(line.number()) : "")
        .with("differs", row.differs() && line.present())
        .with("paired", row.paired())
        .with("spans", spans);
  }

  private static int length(Line line) {
    int length = 0;
    for (Span span : line.spans()) {
      length += span.text().length();
    }
    return length;
  }
}
