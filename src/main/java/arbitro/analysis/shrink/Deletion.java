package arbitro.analysis.shrink;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Ways to choose which of some numbered pieces to leave out. */
final class Deletion {
  static final int FEW = 3;

  private final Search search;
  private final Function<BitSet, String> keeping;
  private BitSet kept;

  /** {@code keeping} gives the text that holds just these pieces. */
  Deletion(Search search, int pieces, Function<BitSet, String> keeping) {
    this.search = search;
    this.keeping = keeping;
    this.kept = range(0, pieces);
  }

  /** The deletion of pieces of one grain from the best input. */
  static Deletion of(Search search, Grain grain) {
    String text = search.best();
    List<Span> pieces = grain.split(text);
    return new Deletion(
        search,
        pieces.size(),
        kept ->
            Span.remove(
                text,
                IntStream.range(0, pieces.size())
                    .filter(i -> !kept.get(i))
                    .mapToObj(pieces::get)
                    .toList()));
  }

  /** Bisects for the shortest start that fails: nothing after a fault is needed to show it. */
  void cutTail() {
    int tooFew = 0;
    while (kept.length() - tooFew > 1 && search.passGoesOn()) {
      int middle = (tooFew + kept.length()) / 2;
      if (!keep(range(0, middle))) {
        tooFew = middle;
      }
    }
  }

  /** Bets that the first few pieces, or the last few, are enough. */
  void keepEnds() {
    int size = kept.length();
    for (int few = 1; few <= FEW && few < size; few++) {
      if (keep(range(0, few)) || keep(range(size - few, size))) {
        return;
      }
    }
  }

  /** Bets that one piece, or two neighbours, are enough. */
  void keepAnyOne() {
    int size = kept.length();
    for (int width = 1; width <= 2; width++) {
      for (int start = 0; start + width <= size && search.passGoesOn(); start++) {
        if (keep(range(start, start + width))) {
          return;
        }
      }
    }
  }

  /** Delta debugging: drops halves, then quarters, and so on down to single pieces. */
  void dropChunks() {
    for (int size = Integer.highestOneBit(Math.max(1, kept.cardinality() - 1));
        size > 0;
        size /= 2) {
      dropRuns(size, size);
    }
  }

  /** Drops short runs at every offset, for pieces that only make sense together. */
  void dropNeighbours() {
    for (int size = 2; size <= FEW + 1; size++) {
      dropRuns(size, 1);
    }
  }

  /** Drops any two pieces, for those that cancel out, such as brackets. */
  void dropPairs() {
    for (int second = kept.length() - 1; second > 0 && search.passGoesOn(); second--) {
      for (int first = second - 1; first >= 0 && kept.get(second) && search.passGoesOn(); first--) {
        drop(IntStream.of(first, second));
      }
    }
  }

  private void dropRuns(int size, int step) {
    int[] pieces = kept.stream().toArray();
    for (int end = pieces.length; end > 0 && search.passGoesOn(); end -= step) {
      drop(Arrays.stream(pieces, Math.max(0, end - size), end));
    }
  }

  private void drop(IntStream pieces) {
    BitSet rest = (BitSet) kept.clone();
    pieces.forEach(rest::clear);
    keep(rest);
  }

  private boolean keep(BitSet pieces) {
    boolean adopted =
        !pieces.isEmpty() && search.passGoesOn() && search.attempt(keeping.apply(pieces));
    if (adopted) {
      kept = pieces;
    }
    return adopted;
  }

  private static BitSet range(int from, int to) {
    BitSet bits = new BitSet();
    bits.set(from, to);
    return bits;
  }
}
