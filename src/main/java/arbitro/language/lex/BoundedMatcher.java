package arbitro.language.lex;

import arbitro.model.JudgeException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Matches an instructor's regular expression against a student's text, neither of which was written
 * with the other in mind. Work is counted in characters read, so the result is the same on any
 * machine.
 */
final class BoundedMatcher {
  private static final long MOST_READS = 30_000_000;
  private static final int LONGEST_WHOLE_TEXT = 100_000;
  private static final int WINDOW = 2_000;
  // java.util.regex recurses once for each repetition of a group. Only used pages cost memory.
  private static final long STACK_BYTES = 512L << 20;

  private BoundedMatcher() {}

  /**
   * Where matches start. On a text too large or too costly to search whole, only matches of up to
   * half a window are sure to be found.
   *
   * @throws JudgeException when even that is too costly
   */
  static List<Integer> starts(Pattern pattern, String text) {
    FutureTask<List<Integer>> task = new FutureTask<>(() -> search(pattern, text));
    new Thread(null, task, "source-pattern", STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new JudgeException(
          "the exercise's pattern '"
              + pattern
              + "' is too costly to match: avoid repeats inside repeats, and bound .* as in .{0,200}",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeException("interrupted while matching a pattern", e);
    }
  }

  private static List<Integer> search(Pattern pattern, String text) {
    if (text.length() > LONGEST_WHOLE_TEXT) {
      return inWindows(pattern, text, WINDOW);
    }
    try {
      return inWindows(pattern, text, 2 * text.length() + 2);
    } catch (Exhausted e) {
      return inWindows(pattern, text, WINDOW);
    }
  }

  private static List<Integer> inWindows(Pattern pattern, String text, int window) {
    Matcher matcher =
        pattern.matcher(new Metered(text)).useTransparentBounds(true).useAnchoringBounds(false);
    List<Integer> starts = new ArrayList<>();
    int from = 0;
    while (from < text.length()) {
      int next = from + window / 2;
      matcher.region(from, Math.min(text.length(), from + window));
      from = next;
      while (matcher.find() && matcher.start() < next) {
        if (matcher.end() > matcher.start()) {
          starts.add(matcher.start());
        }
        from = Math.max(next, matcher.end());
      }
    }
    return starts;
  }

  private static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final class Metered implements CharSequence {
    private final String text;
    private long readsLeft;

    Metered(String text) {
      this.text = text;
      this.readsLeft = MOST_READS + 200L * text.length();
    }

    @Override
    public char charAt(int index) {
      if (--readsLeft < 0) {
        throw new Exhausted();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
