package arbitro.exercise.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private static final int LONGEST_NAME = 100;

  private Spelling() {}

  /** A sentence that offers the nearest known name, or lists them all when none is near. */
  public static String advice(String typed, Collection<String> known) {
    return nearest(typed, known)
        .map(name -> "Did you mean \"" + name + "\"?")
        .orElseGet(
            () -> known.isEmpty() ? "Remove it." : "Use one of: " + String.join(", ", known) + ".");
  }

  /** The known name that a slip or two, or a longer or shorter form, would explain. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_NAME) {
      return Optional.empty();
    }
    String word = typed.toLowerCase(Locale.ROOT);
    Comparator<String> closest = Comparator.comparingInt(name -> distance(word, name));
    return known.stream()
        .filter(name -> distance(word, name) <= Math.max(1, (word.length() + 1) / 3))
        .min(closest)
        .or(() -> known.stream().filter(name -> overlaps(word, name)).min(closest));
  }

  private static boolean overlaps(String word, String name) {
    return Math.min(word.length(), name.length()) >= 3
        && (word.contains(name) || name.contains(word));
  }

  /** Insertions, deletions, replacements and swaps of neighbours, each counting 1. */
  private static int distance(String a, String name) {
    String b = name.toLowerCase(Locale.ROOT);
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
