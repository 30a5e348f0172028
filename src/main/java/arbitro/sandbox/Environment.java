package arbitro.sandbox;

import java.util.Map;
import java.util.TreeMap;

/** The variables that a Step starts with: the same on every machine, and none of the judge's. */
final class Environment {
  private Environment() {}

  /**
   * The fixed variables with the Step's own laid over them, sorted by name.
   *
   * @param tmp the Step's private temporary folder, as it sees it
   */
  static Map<String, String> of(Step step, String tmp, boolean terminal) {
    Map<String, String> env = new TreeMap<>();
    env.put("PATH", "/usr/local/bin:/usr/bin:/bin");
    env.put("LC_ALL", "C.UTF-8");
    env.put("TZ", "UTC");
    env.put("HOME", tmp);
    env.put("TMPDIR", tmp);
    if (terminal) {
      // Line editors then print no escape codes.
      env.put("TERM", "dumb");
    }
    env.putAll(step.env());
    return env;
  }
}
