package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import java.util.regex.Pattern;

/** The patterns of {@code submissions.yaml}: {@code *} within a name, and {@code {a,b}}. */
final class Glob {
  private static final int MAX_WILDCARDS = 8;

  private Glob() {}

  /** Whether the key of {@code entry} matches the path or a folder above it. */
  static boolean covers(Node entry, String path) {
    String glob = entry.key().replaceFirst("/$", "");
    if (glob.contains("**")
        || glob.chars().filter(c -> c == '*' || c == '{').count() > MAX_WILDCARDS) {
      throw entry.error(
          "a pattern takes up to " + MAX_WILDCARDS + " of * and {a,b}, and no **. Simplify it.");
    }
    StringBuilder regex = new StringBuilder();
    int open = 0;
    for (int c : glob.codePoints().toArray()) {
      if (c == '{') {
        open++;
        regex.append("(?:");
      } else if (open > 0 && (c == '}' || c == ',')) {
        open -= c == '}' ? 1 : 0;
        regex.append(c == '}' ? ")" : "|");
      } else {
        regex.append(c == '*' ? "[^/]*" : Pattern.quote(Character.toString(c)));
      }
    }
    if (open > 0) {
      throw entry.error("the pattern's { is never closed. Close it.");
    }
    return path.matches(regex + "(/.*)?");
  }
}
