package arbitro.submission.files;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What systems, editors and tools leave among a student's files. It is never opened or counted. */
public final class Litter {
  private static final String JUDGE = "arbitro.jar";
  private static final Pattern ANYTHING =
      Pattern.compile(
          "(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|arbitro\\.jar|~\\$.*|.*~|#.*#|.*Zone\\.Identifier");
  private static final Pattern FOLDERS =
      Pattern.compile(
          "__pycache__|node_modules|site-packages|nbproject|CMakeFiles|cmake-build-.*"
              + "|.*\\.(dSYM|xcodeproj|egg-info)|\\$RECYCLE\\.BIN");
  private static final Set<String> ENVIRONMENT_MARKS = Set.of("pyvenv.cfg", "conda-meta");

  private static final Pattern ENVIRONMENT_PARTS =
      Pattern.compile(
          "(?i)pyvenv\\.cfg|conda-meta|bin|scripts|lib|lib64|library|include|share|etc");

  private Litter() {}

  /** A folder's entries less the litter. */
  public static List<Node> sweep(List<Node> entries) {
    // Students work inside their self-check kit, whose exercise is no part of their program.
    boolean kit = entries.stream().anyMatch(entry -> entry.name().equals(JUDGE));
    boolean environment = isEnvironment(entries);
    return entries.stream()
        .filter(entry -> !(environment && ENVIRONMENT_PARTS.matcher(entry.name()).matches()))
        .filter(entry -> !ANYTHING.matcher(entry.name()).matches())
        .filter(entry -> !(entry instanceof Node.Folder folder && isLitter(folder, kit)))
        .toList();
  }

  private static boolean isLitter(Node.Folder folder, boolean kit) {
    return FOLDERS.matcher(folder.name()).matches() || (kit && isExercise(folder));
  }

  /**
   * Only its own parts are dropped, since some students make the environment in their work folder.
   */
  private static boolean isEnvironment(List<Node> entries) {
    return entries.stream().anyMatch(entry -> ENVIRONMENT_MARKS.contains(entry.name()));
  }

  private static boolean isExercise(Node.Folder folder) {
    try {
      return folder.listing().list().stream()
          .anyMatch(entry -> entry.name().equals("exercise.yaml"));
    } catch (IOException e) {
      // Not litter, then: whoever opens the folder reports why it cannot be read.
      return false;
    }
  }
}
