package arbitro.report.view;

import arbitro.model.cohort.Flag;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code grades.csv} and {@code grades.xlsx} hold: a row for each student. */
public record GradesTable(List<String> header, List<List<Cell>> rows) {
  private static final List<String> COLUMNS =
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

  /** A text, or points as they are printed. No score is an empty cell, never a zero. */
  public record Cell(String text, boolean number) {
    public static Cell of(String text) {
      return new Cell(text, false);
    }

    static Cell of(Optional<BigDecimal> points) {
      return new Cell(points.map(Points::show).orElse(""), true);
    }
  }

  public static GradesTable of(Results results) {
    ExerciseSummary exercise = results.exercise();
    List<String> header = new ArrayList<>(COLUMNS);
    exercise.groups().forEach(group -> header.add("group:" + group.name()));
    return new GradesTable(
        header, results.students().stream().map(row -> cells(exercise, row)).toList());
  }

  private static List<Cell> cells(ExerciseSummary exercise, StudentResult row) {
    Optional<Grade> grade = row.grade();
    String flags =
        row.flags().stream().map(Flag::name).distinct().sorted().collect(Collectors.joining(";"));
    List<Cell> cells =
        new ArrayList<>(
            List.of(
                Cell.of(exercise.name()),
                Cell.of(row.student().id()),
                Cell.of(row.student().name()),
                Cell.of(row.status().label()),
                Cell.of(grade.map(Grade::score)),
                Cell.of(Optional.of(exercise.max())),
                Cell.of(grade.map(Grade::percent)),
                Cell.of(grade.map(Grade::variant).orElse("")),
                Cell.of(grade.map(Grade::penalty)),
                Cell.of(grade.map(Grade::adjustment)),
                Cell.of(flags)));
    exercise
        .groups()
        .forEach(group -> cells.add(Cell.of(grade.map(known -> known.groups().get(group.name())))));
    return cells;
  }
}
