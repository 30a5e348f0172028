package arbitro.report.xlsx;

import arbitro.model.Blob;
import arbitro.model.cohort.Flag;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.csv.GradesCsv;
import arbitro.report.xlsx.Workbook.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code grades.xlsx}: the columns of {@code grades.csv}, with points as numbers. */
public final class GradesWorkbook {

  private GradesWorkbook() {}

  public static Blob of(Results results) {
    ExerciseSummary exercise = results.exercise();
    List<String> header = new ArrayList<>(GradesCsv.COLUMNS);
    exercise.groups().forEach(group -> header.add("group:" + group.name()));
    return Workbook.of(
        header, results.students().stream().map(row -> cells(exercise, row)).toList());
  }

  private static List<Value> cells(ExerciseSummary exercise, StudentResult row) {
    Optional<Grade> grade = row.grade();
    Stream<Value> fixed =
        Stream.of(
            Value.of(exercise.name()),
            Value.of(row.student().id()),
            Value.of(row.student().name()),
            Value.of(row.status().label()),
            Value.of(grade.map(Grade::score)),
            Value.of(Optional.of(exercise.max())),
            Value.of(grade.map(Grade::percent)),
            Value.of(grade.map(Grade::variant).orElse("")),
            Value.of(grade.map(Grade::penalty)),
            Value.of(grade.map(Grade::adjustment)),
            Value.of(
                row.flags().stream()
                    .map(Flag::name)
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(";"))));
    Stream<Value> groups =
        exercise.groups().stream()
            .map(group -> Value.of(grade.map(found -> found.groups().get(group.name()))));
    return Stream.concat(fixed, groups).toList();
  }
}
