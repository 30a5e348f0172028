package arbitro.report.view;

import arbitro.model.result.Excerpt;
import java.util.List;

/** The lines of an excerpt, safe to show, under a heading that says which lines they are. */
public record Snippet(String heading, List<String> lines) {
  /** At most {@code limit} lines from the start of the excerpt. */
  public static Snippet of(String title, Excerpt excerpt, int limit, Wording words) {
    List<String> lines = Printable.of(excerpt.text()).lines().limit(limit).toList();
    int last = excerpt.firstLine() + lines.size() - 1;
    return new Snippet(
        words.heading(title, excerpt.firstLine(), last, excerpt.totalLines()), lines);
  }
}
