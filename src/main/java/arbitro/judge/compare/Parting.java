package arbitro.judge.compare;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The first place where two outputs differ.
 *
 * @param expected the piece that should be there; null when the output should have ended
 * @param expectedAt its offset in the expected output
 * @param actual the piece that is there; null when the output lacks one
 */
record Parting(@Nullable String expected, int expectedAt, @Nullable String actual, int actualAt) {
  /** How far into the two pieces they agree. */
  int column() {
    if (expected == null || actual == null) {
      return 0;
    }
    return Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()));
  }
}
