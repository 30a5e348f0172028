package arbitro.submission;

import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import arbitro.submission.roster.Enrolment;
import arbitro.submission.roster.Roster;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of a class, before lateness and adjustments.
 *
 * @param enrolment absent without a roster, and for an upload that matches nobody in it
 * @param upload absent for an absentee
 */
record Seat(
    Student student, Optional<Enrolment> enrolment, Optional<Upload> upload, List<Flag> flags) {
  /** Everyone in the download or in the roster. */
  static List<Seat> all(Download download, Optional<Roster> roster) {
    if (roster.isEmpty()) {
      return download.uploads().stream().map(upload -> unlisted(upload, List.of())).toList();
    }
    Matching matching = Matching.of(download, roster.get());
    List<Seat> seats = new ArrayList<>();
    for (Enrolment row : roster.get().students()) {
      Optional<Upload> upload = matching.uploadOf(row);
      String name =
          row.student().name().isEmpty()
              ? upload.map(work -> work.student().name()).orElse("")
              : row.student().name();
      List<Flag> flags =
          upload.flatMap(work -> teamwork(work, row, matching, download.layout())).stream()
              .toList();
      seats.add(new Seat(new Student(row.student().id(), name), Optional.of(row), upload, flags));
    }
    Set<String> taken = seats.stream().map(seat -> seat.student().id()).collect(Collectors.toSet());
    for (Upload upload : matching.unmatched()) {
      Seat seat =
          unlisted(
              upload,
              List.of(new Flag("not-in-roster", "it matches no one student of the roster")));
      Student student = seat.student();
      seats.add(
          taken.contains(student.id())
              ? new Seat(
                  new Student(student.name() + "_" + student.id(), student.name()),
                  seat.enrolment(),
                  seat.upload(),
                  seat.flags())
              : seat);
    }
    return seats;
  }

  /** Whatever an examiner might call this student, folded. */
  List<String> keys() {
    Stream<String> own = Stream.of(student.id(), student.name());
    Stream<String> uploaded =
        upload.stream().flatMap(work -> Stream.of(work.student().id(), work.number()));
    return Stream.concat(
            Stream.concat(own, uploaded).map(People::fold),
            enrolment.stream().flatMap(row -> People.keys(row).stream()))
        .toList();
  }

  private static Seat unlisted(Upload upload, List<Flag> flags) {
    return new Seat(upload.student(), Optional.empty(), Optional.of(upload), flags);
  }

  private static Optional<Flag> teamwork(
      Upload upload, Enrolment row, Matching matching, Layout layout) {
    String owner = upload.student().name();
    if (matching.isTeam(upload)) {
      return Optional.of(new Flag("group", "handed in by " + owner));
    }
    // Canvas names a group's upload after the group, but numbers it after one member only.
    String name = row.student().name();
    boolean other =
        layout == Layout.CANVAS
            && !owner.isEmpty()
            && !name.isEmpty()
            && !People.spellings(name, layout).contains(People.spelling(owner, layout));
    return other
        ? Optional.of(
            new Flag(
                "group",
                "handed in as "
                    + owner
                    + "; if that is a group, its other members have no score here"))
        : Optional.empty();
  }
}
