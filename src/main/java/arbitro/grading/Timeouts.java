package arbitro.grading;

import java.util.BitSet;

/** Finds the first run of time-limits in a group, after which its tests are skipped. */
final class Timeouts {
  private final int most;
  private final BitSet timedOut = new BitSet();
  private int lastRun = Integer.MAX_VALUE;

  /** With {@code most} 0, nothing is skipped. */
  Timeouts(int most) {
    this.most = most;
  }

  /** Records a time-limit. Tests may report in any order. */
  synchronized void add(int index) {
    timedOut.set(index);
    int first = timedOut.previousClearBit(index) + 1;
    if (most > 0 && timedOut.nextClearBit(index) - first >= most) {
      lastRun = Math.min(lastRun, first + most - 1);
    }
  }

  synchronized boolean skips(int index) {
    return index > lastRun;
  }
}
