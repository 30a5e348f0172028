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
        .with("message", feedback.message())
        .with("before", before)
        .with("diff", feedback.difference().map(this::diff))
        .with("after", snippet("errors", feedback.errors()))
        .with("notes", notes(feedback.notes()))
        .with("shrunk", feedback.shrunk().map(this::shrunk));
  }

  /** A note of several lines may hold a table or a piece of code, so it gets a fixed-width font. */
  static List<Fields> notes(List<String> notes) {
    List<Fields> fields = new ArrayList<>();
    for (String note : notes) {
      fields.add(
          new Fields()
              .with("text", note.stripTrailing())
              .with("lines", note.strip().contains("\n")));
    }
    return fields;
  }

  private Fields shrunk(Feedback.Shrunk shrunk) {
    return snippet("shrunk", shrunk.input())
        .with("message", shrunk.message())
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
    List<Fields> expected = new ArrayList<>();
    List<Fields> actual = new ArrayList<>();
    int widest = 0;
    for (Row row : diff.rows()) {
      expected.add(line(row.expected(), row.differs()));
      actual.add(line(row.actual(), row.differs()));
      widest = Math.max(widest, Math.max(length(row.expected()), length(row.actual())));
    }
    Fields actualPane = pane("actual", diff.actualHeading(words), actual);
    return new Fields()
        .with(
            "panes",
            diff.compares()
                ? List.of(pane("expected", diff.expectedHeading(words), expected), actualPane)
                : List.of(actualPane))
        .with("columns", widest + GUTTER)
        .with("long", widest > WIDEST_GRID)
        .with("legend", diff.legend(words));
  }

  private static Fields pane(String side, String heading, List<Fields> lines) {
    return new Fields().with("side", side).with("heading", heading).with("lines", lines);
  }

  private static Fields line(Line line, boolean differs) {
    List<Fields> spans = new ArrayList<>();
    for (Span span : line.spans()) {
      spans.add(new Fields().with("text", span.text()).with("marked", span.marked()));
    }
    return new Fields()
        .with("number", line.present() ? Integer.toString(line.number()) : "")
        .with("differs", differs && line.present())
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
