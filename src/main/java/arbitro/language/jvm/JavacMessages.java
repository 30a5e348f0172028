package arbitro.language.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the errors out of what javac prints. */
final class JavacMessages {
  private static final Pattern PLACE = Pattern.compile("^(\\S+\\.java)(:\\d+: (\\w+): .*)");
  private static final Pattern CLOSING =
      Pattern.compile("^(?:Note: |only showing the first |\\d+ (?:error|warning)s?$)");

  private JavacMessages() {}

  /**
   * Warnings are kept only when {@code -Werror} made them the cause.
   *
   * @param originals the student's name for each file that was compiled
   */
  static List<String> firstErrors(String printed, Map<String, String> originals) {
    boolean warningsFail = printed.contains("-Werror specified");
    List<String> kept = new ArrayList<>();
    boolean keeping = true;
    for (String line : printed.lines().toList()) {
      Matcher place = PLACE.matcher(line);
      String shown = line;
      if (place.matches()) {
        keeping = warningsFail || !place.group(3).equals("warning");
        shown =
            originals.getOrDefault(place.group(1).replace('\\', '/'), place.group(1))
                + place.group(2);
      }
      if (keeping && !CLOSING.matcher(line).find()) {
        kept.add(shown);
      }
    }
    return kept;
  }
}
