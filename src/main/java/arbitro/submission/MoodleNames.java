package arbitro.submission;

import arbitro.model.cohort.Student;
import arbitro.submission.files.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Moodle's {@code Name_4711_assignsubmission_file}, as a folder or before a file's name. */
final class MoodleNames {
  // The default group has no number.
  private static final Pattern NAME =
      Pattern.compile("(.+?)_(?:(\\d+)_|_)?assignsubmission_([a-z0-9]+)(?:_(.*))?");

  private MoodleNames() {}

  static boolean matches(Node entry) {
    return NAME.matcher(entry.name()).matches();
  }

  static Download group(List<Node> entries) {
    Map<String, Upload> uploads = new TreeMap<>();
    List<Node> skipped = new ArrayList<>();
    for (Node entry : entries) {
      Matcher name = NAME.matcher(entry.name());
      if (!name.matches()) {
        skipped.add(entry);
        continue;
      }
      String number = Objects.requireNonNullElse(name.group(2), "");
      Student student =
          new Student(
              number.isEmpty() ? name.group(1) : name.group(1) + "_" + number, name.group(1));
      String own = Objects.requireNonNullElse(name.group(4), "");
      // A folder without a name of its own leaves its content at the top of the program.
      Node part = own.isEmpty() && !(entry instanceof Node.Folder) ? entry : entry.named(own);
      uploads
          .computeIfAbsent(
              student.id(), id -> new Upload(student, number, new ArrayList<>(), false, List.of()))
          .entries()
          .add(part);
    }
    return new Download(Layout.MOODLE, List.copyOf(uploads.values()), skipped);
  }
}
