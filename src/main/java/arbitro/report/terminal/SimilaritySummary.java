package arbitro.report.terminal;

import arbitro.model.similarity.Pair;
import arbitro.model.similarity.Resemblances;
import arbitro.report.view.Brief;
import arbitro.report.view.Printable;
import java.util.List;
import java.util.Set;

/** The most similar pairs, as a table for the terminal. */
public final class SimilaritySummary {
  private static final int PAIRS_SHOWN = 10;

  private SimilaritySummary() {}

  public static String render(Resemblances found, Style style) {
    Screen screen = new Screen(style);
    screen.line(
        style.bold(Printable.line(found.title()))
            + ": "
            + Brief.count(found.compared(), "submission")
            + " compared");
    screen.table(
        "  ",
        found.pairs().stream().limit(PAIRS_SHOWN).map(SimilaritySummary::cells).toList(),
        Set.of());
    screen.line(
        found.pairs().isEmpty()
            ? "No two of them share anything that counts."
            : style.faint("These are leads for a human, not proof of copying."));
    return screen.toString();
  }

  private static List<String> cells(Pair pair) {
    return List.of(
        pair.similarity().toPlainString(),
        Printable.line(pair.first().id()),
        Printable.line(pair.second().id()));
  }
}
