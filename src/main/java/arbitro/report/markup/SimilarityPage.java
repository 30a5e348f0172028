package arbitro.report.markup;

import arbitro.model.Lang;
import arbitro.model.cohort.Student;
import arbitro.model.similarity.Pair;
import arbitro.model.similarity.Passage;
import arbitro.model.similarity.Resemblances;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The instructor's page of similar pairs, with their matching passages side by side. */
public final class SimilarityPage {
  private SimilarityPage() {}

  /** Shows the pairs that come with passages; the CSV lists the rest too. */
  public static void write(Resemblances found, Writer out) throws IOException {
    List<Fields> pairs = new ArrayList<>();
    for (Pair pair : found.pairs()) {
      if (!pair.passages().isEmpty()) {
        pairs.add(fields(pair, pairs.size() + 1));
      }
    }
    List<Fields> leftOut =
        found.leftOut().stream()
            .map(
                each ->
                    new Fields()
                        .with("student", each.student().shown())
                        .with("reason", each.reason()))
            .toList();
    Fields page =
        new Fields()
            .with("lang", Lang.EN.label())
            .with("scripted", false)
            .with("pageTitle", "Similarity · " + found.title())
            .with("title", found.title())
            .with("compared", found.compared())
            .with("hasPairs", !pairs.isEmpty())
            .with("pairs", pairs)
            .with("hasLeftOut", !leftOut.isEmpty())
            .with("leftOut", leftOut);
    Templates.write("similarity.html", page, out);
  }

  private static Fields fields(Pair pair, int rank) {
    List<Fields> passages =
        pair.passages().stream()
            .map(
                passage ->
                    List.of(
                        side(pair.first(), passage.first()), side(pair.second(), passage.second())))
            .map(sides -> new Fields().with("sides", sides))
            .toList();
    return new Fields()
        .with("rank", rank)
        .with("open", rank == 1)
        .with("first", pair.first().shown())
        .with("second", pair.second().shown())
        .with("similarity", pair.similarity().toPlainString())
        .with("passages", passages);
  }

  private static Fields side(Student student, Passage.Quote quote) {
    int first = quote.lines().firstLine();
    String text = quote.lines().text().stripTrailing();
    boolean cut = first + quote.lines().text().lines().count() <= quote.lastLine();
    String lines =
        first == quote.lastLine() ? "line " + first : "lines " + first + "–" + quote.lastLine();
    return new Fields()
        .with("heading", student.id() + " · " + quote.path() + ", " + lines)
        .with("text", cut ? text + "\n…" : text);
  }
}
