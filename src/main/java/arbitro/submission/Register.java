package arbitro.submission;

import arbitro.model.cohort.Adjustment;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.spec.LatePolicy;
import arbitro.submission.roster.Adjustments;
import arbitro.submission.roster.Deadlines;
import arbitro.submission.roster.Enrolment;
import arbitro.submission.roster.Lateness;
import arbitro.submission.sheet.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Completes a class's rows with their lateness and their adjustments. */
final class Register {
  private final List<Seat> seats;
  private final Optional<LatePolicy> policy;
  private final Optional<Deadlines> deadlines;
  private final boolean timed;
  private final Map<String, List<Adjustment>> adjustments = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  Register(List<Seat> seats, Layout layout, Optional<LatePolicy> policy, Adjustments marks) {
    List<Enrolment> roster = seats.stream().flatMap(seat -> seat.enrolment().stream()).toList();
    this.seats = seats;
    this.policy = policy;
    this.deadlines = policy.map(late -> new Deadlines(late, roster));
    this.timed = roster.stream().anyMatch(row -> Deadlines.isGiven(row.submitted()));
    if (policy.isPresent() && !timed && layout != Layout.CANVAS) {
      warnings.add(
          "the exercise has a deadline, but nothing says when work came in, so nobody is late: give a --roster with a \"submitted\" column, or Moodle's worksheet");
    }
    warnings.addAll(marks.warnings());
    assign(marks);
  }

  List<Submission> submissions() {
    return seats.stream()
        .sorted(Comparator.comparing(seat -> seat.student().id()))
        .map(this::submission)
        .toList();
  }

  List<String> warnings() {
    return warnings;
  }

  private Submission submission(Seat seat) {
    // An absentee's row is read too, so that a bad date is found before it matters.
    Optional<Lateness> recorded = deadlines.flatMap(rules -> seat.enrolment().flatMap(rules::of));
    List<Adjustment> own = List.copyOf(adjustments.getOrDefault(seat.student().id(), List.of()));
    if (seat.upload().isEmpty()) {
      return new Submission(seat.student(), Work.Missing::new, 0, own, seat.flags());
    }
    Upload upload = seat.upload().get();
    Lateness lateness = recorded.orElseGet(() -> unrecorded(seat, upload));
    List<Flag> flags =
        Stream.of(seat.flags(), upload.flags(), lateness.flag().stream().toList())
            .flatMap(List::stream)
            .toList();
    return new Submission(seat.student(), upload::read, lateness.days(), own, flags);
  }

  private Lateness unrecorded(Seat seat, Upload upload) {
    if (upload.markedLate()) {
      return Lateness.marked(
          policy, seat.enrolment().filter(row -> Deadlines.isGiven(row.extension())).isPresent());
    }
    Flag unknown =
        new Flag(
            "no-submission-time",
            "the roster does not say when it came in, so it counts as on time");
    return policy.isPresent() && timed ? new Lateness(0, Optional.of(unknown)) : Lateness.NONE;
  }

  private void assign(Adjustments marks) {
    if (marks.entries().isEmpty()) {
      return;
    }
    Map<String, List<Seat>> byId = Matching.index(seats, seat -> List.of(seat.student().id()));
    Map<String, List<Seat>> byKey = Matching.index(seats, Seat::keys);
    for (Adjustments.Entry entry : marks.entries()) {
      Cell who = entry.student();
      List<Seat> found =
          byId.getOrDefault(who.text(), byKey.getOrDefault(People.fold(who.text()), List.of()));
      if (found.isEmpty()) {
        throw who.refuse(
            "is no student of this class: write the id as grades.csv has it, or name the row's exercise in an \"exercise\" column");
      }
      if (found.size() > 1) {
        throw who.refuse(
            "could be "
                + found.get(0).student().id()
                + " or "
                + found.get(1).student().id()
                + ": write the id");
      }
      Seat seat = found.get(0);
      if (seat.upload().isEmpty()) {
        warnings.add(
            who.place() + ": " + who.text() + " handed nothing in, so there is no score to adjust");
      }
      adjustments
          .computeIfAbsent(seat.student().id(), id -> new ArrayList<>())
          .add(entry.adjustment());
    }
  }
}
