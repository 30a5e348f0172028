package arbitro.report.markup;

import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Feedback;
import arbitro.model.result.TestResult;
import arbitro.report.view.Points;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The parts of pages that tell of one test. A class repeats the same rows and failures on page
 * after page, so each is rendered once. They are a template's output, and so the only text that a
 * page may insert unescaped. For the results of one exercise, from any number of threads.
 */
final class Fragments {
  private static final int KEPT_CHARACTERS = 8 << 20;

  private final Wording words;
  private final Map<List<Object>, String> rendered = new ConcurrentHashMap<>();
  private final AtomicInteger characters = new AtomicInteger();

  Fragments(Wording words) {
    this.words = words;
  }

  /** What goes inside the box of an open test's failure. */
  String failure(Trial trial, Feedback feedback) {
    List<Object> key = List.of(trial.number(), trial.result().verdict(), feedback);
    String known = rendered.get(key);
    return known != null
        ? known
        : keep(key, "failure.html", new FailureFields(words).of(trial, feedback));
  }

  /**
   * A test's row in the table.
   *
   * @param cause the anchor of the box that says why it failed; empty when there is none
   */
  String row(Trial trial, String cause) {
    TestResult result = trial.result();
    String reason = result.verdict() == Verdict.SKIPPED ? trial.message() : "";
    List<Object> key =
        List.of(trial.number(), result.verdict(), result.points(), result.max(), cause, reason);
    String known = rendered.get(key);
    if (known != null) {
      return known;
    }
    TestSummary test = trial.test();
    String own = Anchors.test(trial.number());
    return keep(
        key,
        "row.html",
        new Fields()
            .with("id", test.id())
            .with("anchor", cause.equals(own) ? "" : own)
            .with("cause", cause)
            .with("hidden", test.visible() ? "" : words.text("hidden"))
            .with("verdict", words.verdict(result.verdict()))
            .with("tone", Badge.of(result.verdict()).tone())
            .with("reason", reason)
            .with("points", Points.outOf(result.points(), result.max())));
  }

  private String keep(List<Object> key, String template, Fields fields) {
    String text = Templates.render(template, fields);
    if (characters.addAndGet(text.length()) > KEPT_CHARACTERS) {
      characters.set(0);
      rendered.clear();
    }
    rendered.put(key, text);
    return text;
  }
}
