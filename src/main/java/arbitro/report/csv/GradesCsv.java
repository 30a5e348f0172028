package arbitro.report.csv;

import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** {@code grades.csv}: a row for each student, with nothing that varies from run to run. */
public final class GradesCsv {
  /** The columns before those of the groups. */
  public static final List<String> COLUMNS =
      List.of(
          "exercise",
          "student",
          "name",
          "status",
          "score",
          "max",
          "percent",
          "variant",
          "penalty",
          "adjustment",
          "flags");

  private GradesCsv() {}

  public static void write(Results results, Appendable out) throws IOException {
    ExerciseSummary exercise = results.exercise();
    Csv csv = new Csv(out).texts(COLUMNS);
    for (GroupSummary group : exercise.groups()) {
      csv.text("group:" + group.name());
    }
    csv.endRow();
    for (StudentResult row : results.students()) {
      Optional<Grade> grade = row.grade();
      Set<String> flags = new TreeSet<>();
      row.flags().forEach(flag -> flags.add(flag.name()));
      csv.text(exercise.name())
          .text(row.student().id())
          .text(row.student().name())
          .text(row.status().label())
          .points(grade.map(Grade::score))
          .points(exercise.max())
          .points(grade.map(Grade::percent))
          .text(grade.map(Grade::variant).orElse(""))
          .points(grade.map(Grade::penalty))
          .points(grade.map(Grade::adjustment))
          .text(String.join(";", flags));
      for (GroupSummary group : exercise.groups()) {
        csv.points(grade.map(known -> known.groups().get(group.name())));
      }
      csv.endRow();
    }
  }
}
