package arbitro.submission;

import arbitro.model.InputException;
import arbitro.model.cohort.Student;
import arbitro.submission.files.FileKind;
import arbitro.submission.files.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A class's entries, grouped by who handed them in.
 *
 * @param layout never {@code AUTO}
 * @param skipped the entries that belong to nobody
 */
record Download(Layout layout, List<Upload> uploads, List<Node> skipped) {
  private static final Pattern COURSE_FILE =
      Pattern.compile(
          "(?i)(readme|notes|index|statement)\\..*|[^.]*|.*\\.(md|[ct]sv|xlsx?|ods|ya?ml|json|log|in|out|ans|o|exe|class)");

  /**
   * Groups the entries.
   *
   * @param known the ids that the roster has for this LMS
   */
  static Download of(List<Node> entries, Layout layout, Set<String> known) {
    return switch (layout == Layout.AUTO ? detect(entries, known) : layout) {
      case MOODLE -> MoodleNames.group(entries);
      case CANVAS -> CanvasNames.group(entries, known);
      case PLAIN, AUTO -> plain(entries);
    };
  }

  static Layout detect(List<Node> entries, Set<String> known) {
    if (entries.stream().anyMatch(MoodleNames::matches)) {
      return Layout.MOODLE;
    }
    return CanvasNames.isDownload(entries, known) ? Layout.CANVAS : Layout.PLAIN;
  }

  /** Whether an entry is a folder, a source file or an archive. */
  static boolean isWork(Node entry) {
    FileKind kind = FileKind.of(entry.name());
    return !(entry instanceof Node.Leaf) || kind == FileKind.SOURCE || kind == FileKind.ARCHIVE;
  }

  private static Download plain(List<Node> entries) {
    Map<String, Node> byId = new TreeMap<>();
    for (Node entry : entries.stream().filter(Download::isWork).toList()) {
      String id = entry.stem();
      Node first = byId.putIfAbsent(id, entry);
      if (first != null) {
        throw new InputException(
            "\""
                + first.name()
                + "\" and \""
                + entry.name()
                + "\" both have the student id \""
                + id
                + "\": remove or rename one, or put a student's files in one folder");
      }
    }
    // A student who hands in a PDF or a text file still gets a row, which says what is wrong.
    List<Node> skipped = new ArrayList<>();
    for (Node entry : entries.stream().filter(other -> !isWork(other)).toList()) {
      if (COURSE_FILE.matcher(entry.name()).matches()
          || byId.putIfAbsent(entry.stem(), entry) != null) {
        skipped.add(entry);
      }
    }
    List<Upload> uploads = new ArrayList<>();
    byId.forEach(
        (id, entry) ->
            uploads.add(new Upload(new Student(id, ""), "", List.of(entry), false, List.of())));
    return new Download(Layout.PLAIN, uploads, skipped);
  }
}
