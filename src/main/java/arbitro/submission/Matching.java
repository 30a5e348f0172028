package arbitro.submission;

import arbitro.submission.roster.Enrolment;
import arbitro.submission.roster.Roster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Joins uploads to a roster's students. A key joins them only when it belongs to one upload and to
 * one student, so nobody is matched by a guess.
 */
final class Matching {
  private final List<Upload> uploads;
  private final List<Enrolment> students;
  private final Map<String, Upload> byStudent = new HashMap<>();
  private final Set<String> placed = new HashSet<>();
  private final Set<String> teams = new HashSet<>();

  private Matching(List<Upload> uploads, List<Enrolment> students) {
    this.uploads = uploads;
    this.students = students;
  }

  static Matching of(Download download, Roster roster) {
    Matching matching = new Matching(download.uploads(), roster.students());
    if (download.layout() == Layout.MOODLE && roster.kind() == Roster.Kind.MOODLE) {
      matching.joinParticipants();
    } else if (download.layout() == Layout.CANVAS && roster.kind() == Roster.Kind.CANVAS) {
      matching.join(
          Upload::number, student -> List.of(student.number()), (upload, student) -> true);
    } else {
      matching.joinByWhatIsWritten(download.layout());
    }
    return matching;
  }

  Optional<Upload> uploadOf(Enrolment student) {
    return Optional.ofNullable(byStudent.get(student.student().id()));
  }

  /** Whether the upload went to every member of a group. */
  boolean isTeam(Upload upload) {
    return teams.contains(upload.student().id());
  }

  List<Upload> unmatched() {
    return uploads.stream().filter(upload -> !placed.contains(upload.student().id())).toList();
  }

  /** A group's download carries the group's number, which may also be some participant's. */
  private void joinParticipants() {
    Map<String, List<Enrolment>> groups =
        index(students, student -> student.groups().stream().map(People::asFileName).toList());
    Function<Upload, String> name = upload -> People.asFileName(upload.student().name());
    Function<Enrolment, List<String>> number = student -> List.of(student.number());
    join(
        Upload::number,
        number,
        (upload, student) -> {
          String written = name.apply(upload);
          String own = People.asFileName(student.student().name());
          // Older versions put the group's name before each member's.
          return written.equals(own) || (written.endsWith(own) && !groups.containsKey(written));
        });
    index(unmatched(), upload -> List.of(name.apply(upload)))
        .forEach(
            (team, same) -> {
              if (same.size() == 1 && groups.containsKey(team)) {
                teams.add(same.get(0).student().id());
                groups.get(team).forEach(member -> place(same.get(0), member));
              }
            });
    if (teams.isEmpty()) {
      // A site can write names one way in files and another way in sheets.
      join(
          Upload::number,
          number,
          (upload, student) ->
              People.shareAWord(upload.student().name(), student.student().name()));
    }
  }

  private void joinByWhatIsWritten(Layout layout) {
    Function<Enrolment, List<String>> names =
        student -> People.spellings(student.student().name(), layout);
    Function<Upload, String> name =
        upload ->
            People.spelling(
                layout == Layout.PLAIN ? upload.student().id() : upload.student().name(), layout);
    // The LMS's number and a university's can be equal by chance, so a name has the last word.
    BiPredicate<Upload, Enrolment> agree =
        (upload, student) ->
            upload.student().name().isEmpty()
                || student.student().name().isEmpty()
                || names.apply(student).contains(name.apply(upload));
    join(
        upload -> upload.student().id(),
        student -> List.of(student.student().id()),
        (upload, student) -> layout != Layout.CANVAS || agree.test(upload, student));
    join(upload -> People.fold(upload.student().id()), People::keys, agree);
    join(Upload::number, student -> List.of(student.student().id()), agree);
    join(name, names, (upload, student) -> true);
    join(
        name,
        student -> People.spellings(student.student().id(), layout),
        (upload, student) -> layout != Layout.PLAIN);
  }

  private void join(
      Function<Upload, String> key,
      Function<Enrolment, List<String>> keys,
      BiPredicate<Upload, Enrolment> allowed) {
    Map<String, List<Enrolment>> owners = index(students, keys);
    Map<String, List<Upload>> claims = index(uploads, upload -> List.of(key.apply(upload)));
    for (Upload upload : unmatched()) {
      List<Enrolment> found = owners.getOrDefault(key.apply(upload), List.of());
      if (found.size() == 1
          && claims.getOrDefault(key.apply(upload), List.of()).size() == 1
          && allowed.test(upload, found.get(0))) {
        place(upload, found.get(0));
      }
    }
  }

  private void place(Upload upload, Enrolment student) {
    if (byStudent.putIfAbsent(student.student().id(), upload) == null) {
      placed.add(upload.student().id());
    }
  }

  /** The items under each of their keys; an empty key names nobody. */
  static <T> Map<String, List<T>> index(List<T> items, Function<T, List<String>> keys) {
    Map<String, List<T>> index = new TreeMap<>();
    for (T item : items) {
      keys.apply(item).stream()
          .distinct()
          .filter(key -> !key.isEmpty())
          .forEach(key -> index.computeIfAbsent(key, unused -> new ArrayList<>()).add(item));
    }
    return index;
  }
}
