package arbitro.report.terminal;

import arbitro.model.Verdict;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Brief;
import arbitro.report.view.Points;
import arbitro.report.view.Printable;
import arbitro.report.view.Statistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The closing table of {@code grade}, and what changed since the last run. */
public final class ClassSummary {
  /** A larger class is summed up, and only the rows that need a human are listed. */
  private static final int LISTED = 60;

  private static final int NAME_WIDTH = 36;

  private ClassSummary() {}

  /** The text ends with a newline. Of {@code before}, only statuses and scores are read. */
  public static String render(Results results, Optional<Results> before, Style style) {
    Screen screen = new Screen(style);
    screen.line(style.bold(Printable.line(results.exercise().name())) + ": " + Brief.size(results));
    screen.gap();
    students(results, screen);
    screen.gap();
    figures(results, screen);
    before.ifPresent(earlier -> ScoreChanges.print(screen, earlier, results));
    return screen.toString();
  }

  private static void students(Results results, Screen screen) {
    List<StudentResult> rows = results.students();
    if (rows.size() > LISTED) {
      rows =
          rows.stream()
              .filter(
                  row ->
                      row.status() == Status.JUDGE_ERROR
                          || row.status() == Status.UNREADABLE
                          || !row.flags().isEmpty())
              .sorted(Comparator.comparing(row -> row.status() != Status.JUDGE_ERROR))
              .toList();
      if (!rows.isEmpty()) {
        screen.line("These need a look; grades.csv has everyone.");
      }
    }
    if (rows.isEmpty()) {
      return;
    }
    List<List<String>> table = new ArrayList<>();
    table.add(
        Stream.of("student", "name", "status", "tests", "score", "notes")
            .map(screen.style()::bold)
            .toList());
    rows.stream().limit(LISTED).forEach(row -> table.add(cells(row, screen.style())));
    if (rows.stream().allMatch(row -> row.student().name().isEmpty())) {
      table.replaceAll(
          cells -> Stream.concat(cells.stream().limit(1), cells.stream().skip(2)).toList());
    }
    int columns = table.get(0).size();
    screen.table("  ", table, Set.of(columns - 3, columns - 2));
    if (rows.size() > LISTED) {
      screen.line("  … and " + (rows.size() - LISTED) + " more");
    }
  }

  private static List<String> cells(StudentResult row, Style style) {
    long passed = row.tests().stream().filter(test -> test.verdict() == Verdict.ACCEPTED).count();
    String status = row.status().label();
    String score = row.grade().map(grade -> Points.show(grade.score())).orElse("-");
    return List.of(
        id(row),
        Columns.cut(Printable.line(row.student().name()), NAME_WIDTH),
        switch (row.status()) {
          case GRADED -> status;
          case JUDGE_ERROR, UNREADABLE -> style.bad(status);
          case MISSING, COMPILE_ERROR, GATE_FAILED -> style.warning(status);
        },
        row.tests().isEmpty() ? "-" : passed + "/" + row.tests().size(),
        passed > 0 && passed == row.tests().size() ? style.good(score) : score,
        Printable.line(Brief.notes(row)));
  }

  private static void figures(Results results, Screen screen) {
    Statistics statistics = Statistics.of(results);
    List<String> statuses = new ArrayList<>();
    statistics.statuses().forEach((status, count) -> statuses.add(0, count + " " + status.label()));
    if (!statuses.isEmpty()) {
      screen.prose("", String.join(", ", statuses) + ".");
    }
    if (!statistics.scores().isEmpty()) {
      screen.prose(
          "",
          "Mean "
              + Points.show(statistics.mean())
              + ", median "
              + Points.show(statistics.median())
              + ", "
              + statistics.atLeast(results.exercise().max())
              + " with full marks.");
    }
  }

  static String id(StudentResult row) {
    return Columns.cut(Printable.line(row.student().id()), NAME_WIDTH);
  }
}
