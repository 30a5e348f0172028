package arbitro.analysis.similarity;

import arbitro.model.result.Excerpt;
import arbitro.model.similarity.Passage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where two submissions match: the longest runs of equal grams, each gram used once. */
final class Passages {
  private static final int MOST_PASSAGES = 12;
  private static final int MOST_LINES = 80;

  /** Keeps the search linear in a file that repeats one line thousands of times. */
  private static final int MOST_PLACES = 8;

  private final Listing left;
  private final Listing right;
  private final Rarity rarity;

  private record Run(int left, int right, int length) {}

  Passages(Listing left, Listing right, Rarity rarity) {
    this.left = left;
    this.right = right;
    this.rarity = rarity;
  }

  List<Passage> find() {
    List<Run> runs = runs();
    runs.sort(Comparator.comparingInt(Run::length).reversed());
    BitSet leftUsed = new BitSet();
    BitSet rightUsed = new BitSet();
    List<Run> chosen = new ArrayList<>();
    for (Run run : runs) {
      if (chosen.size() < MOST_PASSAGES
          && isFree(leftUsed, run.left(), run)
          && isFree(rightUsed, run.right(), run)) {
        leftUsed.set(run.left(), run.left() + run.length());
        rightUsed.set(run.right(), run.right() + run.length());
        chosen.add(run);
      }
    }
    return chosen.stream()
        .sorted(Comparator.comparingInt(Run::left))
        .map(run -> new Passage(quote(left, run.left(), run), quote(right, run.right(), run)))
        .toList();
  }

  /** Every run that cannot be made longer and holds something that counts. */
  private List<Run> runs() {
    Map<Long, List<Integer>> places = new HashMap<>();
    for (int at = 0; at < right.grams().size(); at++) {
      List<Integer> found =
          places.computeIfAbsent(right.grams().get(at).hash(), unused -> new ArrayList<>());
      if (found.size() < MOST_PLACES) {
        found.add(at);
      }
    }
    List<Run> runs = new ArrayList<>();
    int reached = 0;
    for (int at = 0; at < left.grams().size(); at++) {
      if (at >= reached) {
        Optional<Run> longest =
            longestFrom(at, places.getOrDefault(left.grams().get(at).hash(), List.of()));
        longest.filter(this::counts).ifPresent(runs::add);
        reached = at + longest.map(Run::length).orElse(0);
      }
    }
    return runs;
  }

  private Optional<Run> longestFrom(int start, List<Integer> places) {
    return places.stream()
        .map(place -> extend(start, place))
        .max(Comparator.comparingInt(Run::length));
  }

  private Run extend(int leftStart, int rightStart) {
    int length = 1;
    while (continues(left, leftStart + length)
        && continues(right, rightStart + length)
        && left.grams().get(leftStart + length).hash()
            == right.grams().get(rightStart + length).hash()) {
      length++;
    }
    return new Run(leftStart, rightStart, length);
  }

  /** Whether a gram overlaps the one before it, rather than starting another function or file. */
  private static boolean continues(Listing listing, int at) {
    if (at >= listing.grams().size()) {
      return false;
    }
    Gram before = listing.grams().get(at - 1);
    Gram gram = listing.grams().get(at);
    return gram.path().equals(before.path())
        && gram.firstLine() >= before.firstLine()
        && gram.firstLine() <= before.lastLine();
  }

  private boolean counts(Run run) {
    return left.grams().subList(run.left(), run.left() + run.length()).stream()
        .anyMatch(gram -> rarity.weightOf(gram.hash()) > 0);
  }

  private static boolean isFree(BitSet used, int start, Run run) {
    return used.get(start, start + run.length()).isEmpty();
  }

  private static Passage.Quote quote(Listing listing, int start, Run run) {
    Gram first = listing.grams().get(start);
    int lastLine = listing.grams().get(start + run.length() - 1).lastLine();
    int lines = Math.min(MOST_LINES, lastLine - first.firstLine() + 1);
    byte[] text = listing.files().get(first.path()).orElseThrow().bytes();
    return new Passage.Quote(first.path(), Excerpt.of(text, first.firstLine(), lines, 0), lastLine);
  }
}
