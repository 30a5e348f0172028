package arbitro.analysis.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Isolates one item in rows that lose items as they go, such as the rounds of a game that players
 * drop out of. An item's column then drifts, and no straight cut follows it.
 */
final class Strand {
  private static final int MOST_PATHS = 16;
  private static final int PATIENCE = 36;
  private static final int WIDEST_DRIFT = 64;

  private final Search search;
  private final String text;
  private final Span count;
  private final List<List<Span>> rows;

  /** Columns from the last row upwards, and how far they stray from an even loss of items. */
  private record Trail(List<Integer> columns, double surprise) {}

  private Strand(Search search, String text, Span count) {
    this.search = search;
    this.text = text;
    this.count = count;
    this.rows = Layouts.rows(text, count);
  }

  /** {@code text} must fail, and end with the row in which it does. */
  static void isolate(Search search, String text) {
    Layouts.counts(text).stream()
        .findFirst()
        .ifPresent(count -> new Strand(search, text, count).isolate());
  }

  private void isolate() {
    if (rows.isEmpty() || lastRow().size() >= rows.get(0).size()) {
      return;
    }
    search.startPass(PATIENCE);
    int culprit = culprit();
    for (Trail trail : culprit < 0 ? List.<Trail>of() : trails(culprit)) {
      // Alone, the item's fault may turn into another, as when the game ends with its last player.
      if (search.attempt(keeping(trail, row -> List.of()))
          || search.attempt(keeping(trail, row -> row.subList(0, 1)))
          || search.attempt(keeping(trail, row -> row.subList(row.size() - 1, row.size())))) {
        return;
      }
    }
  }

  private List<Span> lastRow() {
    return rows.get(rows.size() - 1);
  }

  /** Bisects for the piece of the last row that the failure depends on; -1 when none does. */
  private int culprit() {
    int needed = -1;
    int spare = lastRow().size();
    while (spare - needed > 1 && search.hasTime()) {
      int middle = (needed + spare) / 2;
      if (search.stillFails(disturbedFrom(middle))) {
        spare = middle;
      } else {
        needed = middle;
      }
    }
    return needed;
  }

  /**
   * The text with every piece of the last row, from this one on, changed for another of that row.
   */
  private String disturbedFrom(int first) {
    List<String> fillers =
        lastRow().stream().map(piece -> piece.in(text).strip()).distinct().sorted().toList();
    StringBuilder changed = new StringBuilder();
    int copied = 0;
    for (Span piece : lastRow().subList(first, lastRow().size())) {
      String old = piece.in(text).strip();
      int opposite = (Collections.binarySearch(fillers, old) + fillers.size() / 2) % fillers.size();
      changed.append(text, copied, piece.start()).append(fillers.get(opposite));
      copied = piece.start() + old.length();
    }
    return changed.append(text, copied, text.length()).toString();
  }

  /**
   * The likeliest ways up from a column: each row above held its lost items left or right of it.
   */
  private List<Trail> trails(int lastColumn) {
    List<Trail> trails = List.of(new Trail(List.of(lastColumn), 0));
    for (int row = rows.size() - 1; row > 0 && search.hasTime(); row--) {
      int below = rows.get(row).size();
      int lost = rows.get(row - 1).size() - below;
      trails =
          trails.stream()
              .flatMap(trail -> extensions(trail, below, lost))
              .sorted(Comparator.comparingDouble(Trail::surprise))
              .limit(MOST_PATHS)
              .toList();
    }
    return search.hasTime() ? trails : List.of();
  }

  private static Stream<Trail> extensions(Trail trail, int below, int lost) {
    int column = trail.columns().get(trail.columns().size() - 1);
    double expected = lost * (column + 0.5) / below;
    return IntStream.rangeClosed(Math.max(-column, Math.min(0, lost)), Math.max(0, lost))
        .filter(
            drift -> column + drift < below + lost && Math.abs(drift - expected) <= WIDEST_DRIFT)
        .mapToObj(
            drift ->
                new Trail(
                    Stream.concat(trail.columns().stream(), Stream.of(column + drift)).toList(),
                    trail.surprise()
                        + Math.pow(drift - expected, 2) / Math.max(1, Math.abs(lost))));
  }

  /** The text with just the trail's item, and the company that is picked from each row's others. */
  private String keeping(Trail trail, UnaryOperator<List<Span>> company) {
    List<Span> dropped = new ArrayList<>();
    int items = 1;
    for (int row = 0; row < rows.size(); row++) {
      List<Span> others = new ArrayList<>(rows.get(row));
      others.remove(trail.columns().get(rows.size() - 1 - row).intValue());
      List<Span> kept = others.isEmpty() ? List.of() : List.copyOf(company.apply(others));
      items = Math.max(items, 1 + kept.size());
      others.removeAll(kept);
      dropped.addAll(others);
    }
    return text.substring(0, count.start())
        + items
        + Span.remove(text, dropped).substring(count.end());
  }
}
