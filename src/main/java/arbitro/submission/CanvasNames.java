package arbitro.submission;

import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import arbitro.submission.files.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Canvas's {@code name_LATE_1234_98765_Main-1.java}: a user, a file's id and its name. */
final class CanvasNames {
  private static final Pattern USER =
      Pattern.compile("(?:^|_)(LATE_|late_)?(?:anon_([A-Za-z0-9]{5})|([1-9]\\d{0,17}))_");
  private static final Pattern FILE = Pattern.compile("([1-9]\\d{0,17})_(.+)|(text|link)\\.html");

  /** One entry, less the prefix. A typed text has the file id 0. */
  private record Attachment(String owner, String user, boolean late, long fileId, Node.Leaf file) {}

  private CanvasNames() {}

  /**
   * Plain names such as {@code lab_2027_12_ada.c} have this shape too, so it takes more evidence.
   */
  static boolean isDownload(List<Node> entries, Set<String> known) {
    List<Attachment> files =
        entries.stream().flatMap(entry -> parse(entry, known).stream()).toList();
    long others =
        entries.stream()
            .filter(entry -> Download.isWork(entry) && parse(entry, known).isEmpty())
            .count();
    if (files.size() <= others) {
      return false;
    }
    if (files.stream().anyMatch(file -> known.contains(file.user()))) {
      return true;
    }
    List<Long> ids = files.stream().map(Attachment::fileId).filter(id -> id > 0).toList();
    boolean oneOwner = files.stream().map(Attachment::owner).distinct().count() == 1;
    long users = files.stream().map(Attachment::user).distinct().count();
    return Set.copyOf(ids).size() == ids.size()
        && files.stream().map(file -> file.owner() + "_" + file.user()).distinct().count() == users
        && (!oneOwner || ids.stream().allMatch(id -> id >= 100));
  }

  static Download group(List<Node> entries, Set<String> known) {
    Map<String, List<Attachment>> byUser = new TreeMap<>();
    List<Node> skipped = new ArrayList<>();
    for (Node entry : entries) {
      parse(entry, known)
          .ifPresentOrElse(
              file -> byUser.computeIfAbsent(file.user(), user -> new ArrayList<>()).add(file),
              () -> skipped.add(entry));
    }
    return new Download(
        Layout.CANVAS, byUser.values().stream().map(CanvasNames::upload).toList(), skipped);
  }

  /** File ids grow with time, so of two files with one name the higher id is the newer. */
  private static Upload upload(List<Attachment> files) {
    List<Attachment> newestFirst =
        files.stream().sorted(Comparator.comparingLong(Attachment::fileId).reversed()).toList();
    Reuploads sorted = Reuploads.among(newestFirst.stream().map(Attachment::file).toList());
    List<String> replaced = sorted.replaced();
    Attachment newest = newestFirst.get(0);
    List<Flag> flags =
        replaced.isEmpty()
            ? List.of()
            : List.of(
                new Flag(
                    "older-upload",
                    "a newer upload was graded in place of " + String.join(", ", replaced)));
    return new Upload(
        new Student(newest.user(), newest.owner()),
        newest.user(),
        sorted.current(),
        newest.late(),
        flags);
  }

  /**
   * Both a group's name and a file's can hold numbers between underscores. The user is the first
   * number that the roster knows, or else the first that is too long to be a team's.
   */
  private static Optional<Attachment> parse(Node entry, Set<String> known) {
    if (!(entry instanceof Node.Leaf leaf)) {
      return Optional.empty();
    }
    String name = leaf.name();
    List<Attachment> readings = new ArrayList<>();
    Matcher user = USER.matcher(name);
    for (int from = 0; user.find(from); from = user.end() - 1) {
      Matcher file = FILE.matcher(name.substring(user.end()));
      if (file.matches()) {
        boolean typed = file.group(1) == null;
        readings.add(
            new Attachment(
                name.substring(0, user.start()),
                user.group(2) == null ? user.group(3) : "anon_" + user.group(2),
                user.group(1) != null,
                typed ? 0 : Long.parseLong(file.group(1)),
                leaf.named(typed ? file.group() : file.group(2))));
      }
    }
    return readings.stream()
        .min(
            Comparator.comparing((Attachment reading) -> !known.contains(reading.user()))
                .thenComparing(reading -> reading.user().length() < 3));
  }
}
