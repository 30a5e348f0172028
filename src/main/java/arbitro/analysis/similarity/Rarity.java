package arbitro.analysis.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How much a shared gram says about copying: the fewer submissions have it, the more. */
final class Rarity {
  /** Up to three students can be most of a small class and still have copied from each other. */
  private static final int SMALLEST_MAJORITY = 4;

  private final int submissions;
  private final long[] hashes;
  private final int[][] owners;

  /** Takes each submission's hashes, without repeats. */
  Rarity(List<long[]> bySubmission) {
    submissions = bySubmission.size();
    long[] all = bySubmission.stream().flatMapToLong(Arrays::stream).sorted().toArray();
    int[] starts =
        IntStream.rangeClosed(0, all.length)
            .filter(i -> i == 0 || i == all.length || all[i] != all[i - 1])
            .toArray();
    hashes = Arrays.stream(starts, 0, starts.length - 1).mapToLong(start -> all[start]).toArray();
    owners = new int[hashes.length][];
    Arrays.setAll(owners, gram -> new int[starts[gram + 1] - starts[gram]]);
    int[] filled = new int[hashes.length];
    for (int submission = 0; submission < submissions; submission++) {
      for (long hash : bySubmission.get(submission)) {
        int gram = Arrays.binarySearch(hashes, hash);
        owners[gram][filled[gram]++] = submission;
      }
    }
  }

  /** The submissions that have a gram, in ascending order. Callers only read the array. */
  int[] owners(long hash) {
    int gram = Arrays.binarySearch(hashes, hash);
    return gram < 0 ? new int[0] : owners[gram];
  }

  /** 1 for a gram that one or two submissions have, falling to 0 for one that most have. */
  double weight(int ownerCount) {
    if (ownerCount == 0 || (ownerCount >= SMALLEST_MAJORITY && 2 * ownerCount > submissions)) {
      return 0;
    }
    return ownerCount <= 2 ? 1 : 1 - StrictMath.log(ownerCount - 1) / StrictMath.log(submissions);
  }

  double weightOf(long hash) {
    return weight(owners(hash).length);
  }
}
