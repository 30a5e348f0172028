package arbitro.report.terminal;

import arbitro.model.result.BuildError;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import arbitro.report.view.Account;
import arbitro.report.view.Explanation;
import arbitro.report.view.Printable;
import arbitro.report.view.Snippet;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import java.util.List;

/** Tells a student in full why a build or a test failed. */
record FailurePrinter(Screen screen, Wording words) {
  private static final int INPUT_LINES = 15;
  private static final int ERROR_LINES = 12;

  void build(Account account, BuildError error) {
    screen.gap();
    screen.prose(screen.style().bad("✗ "), Explanation.buildFailure(account, error, words));
    if (error.messages().isEmpty() && !error.visible()) {
      screen.prose("  ", words.text("build-hidden"));
    }
    screen.gap();
    Printable.of(error.messages()).lines().forEach(line -> screen.line("  " + line));
    notes(error.hints());
  }

  void test(Trial trial, Feedback feedback) {
    Style style = screen.style();
    screen.gap();
    screen.line(
        style.bad("✗ ")
            + style.bold(Printable.line(trial.test().id()))
            + ": "
            + style.bad(words.verdict(trial.result().verdict())));
    screen.prose("  ", feedback.message());
    if (!trial.test().args().isEmpty()) {
      screen.gap();
      screen.line(style.bold(words.text("arguments")));
      screen.line("  " + Printable.line(trial.commandLine()));
    }
    trial.test().input().ifPresent(input -> excerpt("input", input, INPUT_LINES));
    feedback.difference().ifPresent(difference -> DiffPrinter.print(screen, difference, words));
    feedback.errors().ifPresent(errors -> excerpt("errors", errors, ERROR_LINES));
    notes(feedback.notes());
    feedback.shrunk().ifPresent(this::shrunk);
  }

  private void shrunk(Feedback.Shrunk shrunk) {
    screen.gap();
    block(Snippet.of(words.text("shrunk"), shrunk.input(), 2 * INPUT_LINES, words));
    screen.gap();
    screen.prose("  ", shrunk.message());
    shrunk.difference().ifPresent(difference -> DiffPrinter.print(screen, difference, words));
  }

  private void notes(List<String> notes) {
    screen.gap();
    for (String note : notes) {
      screen.prose(screen.style().warning("» "), note);
    }
  }

  private void excerpt(String key, Excerpt excerpt, int lines) {
    if (!excerpt.text().isEmpty()) {
      screen.gap();
      block(Snippet.of(words.text(key), excerpt, lines, words));
    }
  }

  private void block(Snippet snippet) {
    int width = screen.style().width();
    boolean roomy = snippet.lines().stream().allMatch(line -> Columns.width(line) + 2 <= width);
    screen.line(screen.style().bold(snippet.heading()));
    // Never cut: the student may want to paste this input into their program.
    snippet.lines().forEach(line -> screen.line(roomy ? "  " + line : line));
    if (snippet.lines().isEmpty()) {
      screen.line("  " + words.text("nothing"));
    }
  }
}
