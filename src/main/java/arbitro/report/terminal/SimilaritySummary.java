package arbitro.report.terminal;

import arbitro.model.similarity.Pair;
import arbitro.model.similarity.Resemblances;
import arbitro.report.view.Printable;
import java.util.List;

/** The most similar pairs, as a table for the terminal. */
public final class SimilaritySummary {
  private static final int PAIRS_SHOWN = 10;

  private SimilaritySummary() {}

  public static String render(Resemblances found, Style style) {
    String compared = found.compared() + (found.compared() == 1 ? " submission" : " submissions");
    StringBuilder text =
        new StringBuilder(
            style.bold(Printable.line(found.title())) + ": " + compared + " compared\n");
    if (found.pairs().isEmpty()) {
      return text + "No two of them share anything that counts.\n";
    }
    List<Pair> top = found.pairs().stream().limit(PAIRS_SHOWN).toList();
    int width =
        top.stream()
            .mapToInt(pair -> Columns.width(Printable.line(pair.first().id())))
            .max()
            .orElse(0);
    for (Pair pair : top) {
      String first = Columns.padRight(Printable.line(pair.first().id()), width);
      text.append(
          "  "
              + pair.similarity().toPlainString()
              + "  "
              + first
              + "  "
              + Printable.line(pair.second().id())
              + "\n");
    }
    return text + style.faint("These are leads for a human, not proof of copying.") + "\n";
  }
}
