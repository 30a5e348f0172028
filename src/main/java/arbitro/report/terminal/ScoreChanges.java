package arbitro.report.terminal;

import arbitro.model.Lang;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Brief;
import arbitro.report.view.Points;
import arbitro.report.view.Printable;
import arbitro.report.view.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** After a regrade: whose score changed, and by how much, the largest changes first. */
final class ScoreChanges {
  private static final int LISTED = 100;

  private record Change(StudentResult before, StudentResult after) {
    boolean happened() {
      return !shown(before).equals(shown(after));
    }

    /** Absent when either has no score. */
    Optional<BigDecimal> amount() {
      return after
          .grade()
          .flatMap(now -> before.grade().map(then -> now.score().subtract(then.score())));
    }
  }

  private ScoreChanges() {}

  static void print(Screen screen, Results before, Results after) {
    Map<String, StudentResult> earlier = new LinkedHashMap<>();
    before.students().forEach(row -> earlier.put(row.student().id(), row));
    List<Change> changes = new ArrayList<>();
    List<String> added = new ArrayList<>();
    for (StudentResult row : after.students()) {
      StudentResult old = earlier.remove(row.student().id());
      if (old == null) {
        added.add(row.student().id());
      } else if (new Change(old, row).happened()) {
        changes.add(new Change(old, row));
      }
    }
    screen.gap();
    list(screen, changes);
    if (before.exercise().max().compareTo(after.exercise().max()) != 0) {
      screen.line(
          "The maximum went from "
              + Points.show(before.exercise().max())
              + " to "
              + Points.show(after.exercise().max())
              + ".");
    }
    name(screen, "New: ", added);
    name(screen, "No longer in the class: ", List.copyOf(earlier.keySet()));
  }

  private static void list(Screen screen, List<Change> changes) {
    Style style = screen.style();
    if (changes.isEmpty()) {
      screen.line("No score changed since the last run.");
      return;
    }
    screen.line(style.bold(Brief.count(changes.size(), "score") + " changed since the last run:"));
    changes.sort(
        Comparator.comparingDouble(
            change ->
                -change
                    .amount()
                    .map(amount -> amount.abs().doubleValue())
                    .orElse(Double.MAX_VALUE)));
    List<List<String>> rows = new ArrayList<>();
    for (Change change : changes.subList(0, Math.min(LISTED, changes.size()))) {
      String amount =
          change
              .amount()
              .map(
                  by ->
                      by.signum() < 0
                          ? style.bad(Points.signed(by))
                          : style.good(Points.signed(by)))
              .orElse("");
      rows.add(
          List.of(
              ClassSummary.id(change.after()),
              shown(change.before()),
              "→",
              shown(change.after()),
              amount));
    }
    screen.table("  ", rows, Set.of(1, 3, 4));
    if (changes.size() > LISTED) {
      screen.line("  … and " + (changes.size() - LISTED) + " smaller or equal changes");
    }
  }

  private static void name(Screen screen, String leadIn, List<String> ids) {
    if (!ids.isEmpty()) {
      screen.prose(leadIn, Printable.line(Wording.in(Lang.EN).some(ids)) + ".");
    }
  }

  private static String shown(StudentResult row) {
    return row.grade().map(grade -> Points.show(grade.score())).orElse(row.status().label());
  }
}
