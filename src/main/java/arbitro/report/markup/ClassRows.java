package arbitro.report.markup;

import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.report.view.Brief;
import arbitro.report.view.PageNames;
import arbitro.report.view.Points;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A student's row in the class table and in the heat map, each made only as it is written. */
record ClassRows(Results results, PageNames pages) {
  /** So many rows show at first. A browser spends next to nothing on the others. */
  static final int PAGE_SIZE = 100;

  private static final Fields NOT_RUN =
      new Fields().with("tone", "").with("letter", "").with("anchor", "");
  private static final Fields PASSED = cell(Verdict.ACCEPTED, "");

  Iterator<Fields> table() {
    return IntStream.range(0, results.students().size()).mapToObj(this::tableRow).iterator();
  }

  Iterator<Fields> heatMap() {
    return IntStream.range(0, results.students().size()).mapToObj(this::heatRow).iterator();
  }

  private Fields start(int index) {
    StudentResult row = results.students().get(index);
    return new Fields()
        .with("id", row.student().id())
        .with("link", pages.link(row))
        .with("later", index >= PAGE_SIZE);
  }

  private Fields tableRow(int index) {
    StudentResult row = results.students().get(index);
    Optional<Grade> grade = row.grade();
    Map<String, BigDecimal> earned = grade.map(Grade::groups).orElse(Map.of());
    List<Fields> cells = new ArrayList<>();
    for (GroupSummary group : results.exercise().groups()) {
      BigDecimal points = earned.get(group.name());
      cells.add(
          new Fields()
              .with("points", points == null ? "" : Points.show(points))
              .with(
                  "full",
                  points != null
                      && points.compareTo(results.exercise().worth(group, earned.keySet())) >= 0));
    }
    return start(index)
        .with("name", row.student().name().equals(row.student().id()) ? "" : row.student().name())
        .with("status", row.status().label())
        .with("tone", Badge.toneOf(row.status()))
        .with("score", grade.isPresent() ? Points.show(grade.get().score()) : "")
        .with("share", grade.isPresent() ? grade.get().percent().intValue() : 0)
        .with("cells", cells)
        .with("notes", Brief.notes(row));
  }

  private Fields heatRow(int index) {
    StudentResult row = results.students().get(index);
    Map<String, TestResult> byId = row.testsById();
    List<Fields> cells = new ArrayList<>();
    for (TestSummary test : results.exercise().tests()) {
      TestResult result = byId.get(test.id());
      if (result == null || result.verdict() == Verdict.ACCEPTED) {
        cells.add(result == null ? NOT_RUN : PASSED);
      } else {
        cells.add(
            cell(result.verdict(), Anchors.cause(row.buildErrors(), result, cells.size() + 1)));
      }
    }
    return start(index).with("cells", cells).with("source", !row.sources().isEmpty());
  }

  private static Fields cell(Verdict verdict, String anchor) {
    Badge badge = Badge.of(verdict);
    return new Fields()
        .with("tone", badge.tone())
        .with("letter", badge.letter())
        .with("anchor", anchor);
  }
}
