package arbitro.analysis.similarity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Scores every pair of submissions that shares a gram, and keeps the best. */
final class Ranking {
  /** Two programs with less of their own than this many rare grams cannot score 1. */
  private static final double LEAST_EVIDENCE = 20;

  private static final int THOUSAND = 1000;
  private static final Comparator<Scored> BEST_FIRST =
      Comparator.comparingInt(Scored::thousandths)
          .reversed()
          .thenComparingInt(Scored::first)
          .thenComparingInt(Scored::second);

  /** Two submissions by index, the smaller first. */
  record Scored(int first, int second, int thousandths) {}

  private Ranking() {}

  /** At most {@code limit} pairs, best first. */
  static List<Scored> of(List<long[]> hashes, Rarity rarity, int limit) {
    double[] totals =
        hashes.stream()
            .mapToDouble(own -> Arrays.stream(own).mapToDouble(rarity::weightOf).sum())
            .toArray();
    PriorityQueue<Scored> best = new PriorityQueue<>(BEST_FIRST.reversed());
    for (int first = 0; first < totals.length; first++) {
      double[] shared = sharedWithLater(first, hashes, rarity);
      for (int second = first + 1; second < totals.length; second++) {
        // The geometric mean, so that padding a copy with dead code lowers its score only slowly.
        double size = Math.max(LEAST_EVIDENCE, Math.sqrt(totals[first] * totals[second]));
        int thousandths = (int) Math.round(THOUSAND * shared[second] / size);
        if (thousandths > 0) {
          best.add(new Scored(first, second, thousandths));
        }
        if (best.size() > limit) {
          best.remove();
        }
      }
    }
    return best.stream().sorted(BEST_FIRST).toList();
  }

  private static double[] sharedWithLater(int submission, List<long[]> hashes, Rarity rarity) {
    double[] shared = new double[hashes.size()];
    for (long hash : hashes.get(submission)) {
      int[] owners = rarity.owners(hash);
      double weight = rarity.weight(owners.length);
      for (int i = owners.length - 1; weight > 0 && owners[i] > submission; i--) {
        shared[owners[i]] += weight;
      }
    }
    return shared;
  }
}
