package arbitro.report.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;

/** Decides which expected line stands beside which actual one. */
final class Alignment {
  static final int NONE = -1;

  /** Two positions, of which one may be {@link #NONE}. */
  record Pair(int expected, int actual) {}

  private Alignment() {}

  static List<Pair> of(List<String> expected, List<String> actual) {
    List<Pair> straight = new ArrayList<>();
    pairUp(straight, 0, expected.size(), 0, actual.size());
    int straightCost = cost(straight, expected, actual);
    if (straightCost <= 1) {
      return straight;
    }
    List<Pair> shifted = new ArrayList<>();
    int left = 0;
    int right = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(expected, actual).getDeltas()) {
      int leftStart = delta.getSource().getPosition();
      int rightStart = delta.getTarget().getPosition();
      pairUp(shifted, left, leftStart, right, rightStart);
      left = leftStart + delta.getSource().size();
      right = rightStart + delta.getTarget().size();
      pairUp(shifted, leftStart, left, rightStart, right);
    }
    pairUp(shifted, left, expected.size(), right, actual.size());
    // The rows of a grid resemble each other, so a diff finds shifts that aren't there.
    return cost(shifted, expected, actual) < straightCost ? shifted : straight;
  }

  private static void pairUp(List<Pair> pairs, int left, int leftEnd, int right, int rightEnd) {
    for (int i = 0; left + i < leftEnd || right + i < rightEnd; i++) {
      pairs.add(
          new Pair(left + i < leftEnd ? left + i : NONE, right + i < rightEnd ? right + i : NONE));
    }
  }

  private static int cost(List<Pair> pairs, List<String> expected, List<String> actual) {
    int differing = 0;
    for (Pair pair : pairs) {
      boolean same =
          pair.expected() != NONE
              && pair.actual() != NONE
              && expected.get(pair.expected()).equals(actual.get(pair.actual()));
      differing += same ? 0 : 1;
    }
    return differing;
  }
}
