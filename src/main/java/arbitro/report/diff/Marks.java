package arbitro.report.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The characters in which two lines differ, by position in each. */
record Marks(BitSet expected, BitSet actual) {
  /** Lines with more words than this between their common ends are marked as one stretch. */
  private static final int MAX_WORDS = 100;

  static Marks none() {
    return new Marks(new BitSet(), new BitSet());
  }

  static Marks between(int[] expected, int[] actual) {
    int shorter = Math.min(expected.length, actual.length);
    int start = 0;
    while (start < shorter && expected[start] == actual[start]) {
      start++;
    }
    int tail = 0;
    while (start + tail < shorter
        && expected[expected.length - 1 - tail] == actual[actual.length - 1 - tail]) {
      tail++;
    }
    Marks marks = none();
    if (expected.length != actual.length || !marks.markByColumn(expected, actual)) {
      marks.markByWord(
          words(expected, start, expected.length - tail),
          words(actual, start, actual.length - tail),
          start);
    }
    return marks;
  }

  /** In a grid a moved piece changes two cells, where a diff would slide the cells between. */
  private boolean markByColumn(int[] left, int[] right) {
    BitSet columns = new BitSet();
    for (int i = 0; i < left.length; i++) {
      columns.set(i, left[i] != right[i]);
    }
    boolean alike = columns.cardinality() <= Math.max(2, left.length / 2);
    if (alike) {
      expected.or(columns);
      actual.or(columns);
    }
    return alike;
  }

  private void markByWord(List<String> left, List<String> right, int start) {
    if (left.size() + right.size() > MAX_WORDS || left.isEmpty() || right.isEmpty()) {
      expected.set(start, start + length(left));
      actual.set(start, start + length(right));
      return;
    }
    for (AbstractDelta<String> delta : DiffUtils.diff(left, right).getDeltas()) {
      mark(expected, left, delta.getSource(), start);
      mark(actual, right, delta.getTarget(), start);
    }
  }

  private static void mark(BitSet marks, List<String> words, Chunk<String> chunk, int start) {
    int from = start + length(words.subList(0, chunk.getPosition()));
    marks.set(from, from + length(chunk.getLines()));
  }

  /** Runs of letters and digits, and every other character on its own. */
  private static List<String> words(int[] line, int from, int to) {
    List<String> words = new ArrayList<>();
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to
          || !Character.isLetterOrDigit(line[i])
          || !Character.isLetterOrDigit(line[i - 1])) {
        words.add(new String(line, start, i - start));
        start = i;
      }
    }
    return words;
  }

  private static int length(List<String> words) {
    int length = 0;
    for (String word : words) {
      length += word.codePointCount(0, word.length());
    }
    return length;
  }
}
