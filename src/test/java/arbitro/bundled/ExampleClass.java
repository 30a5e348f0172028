package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class graded on a bundled exercise by the real command, outside the project's reports. */
record ExampleClass(String exercise, Cli cli) {
  /** Grades {@code submissions/<exercise>}, with the reports going to {@code folder}. */
  static ExampleClass graded(String exercise, Path folder) {
    return graded(exercise, Cli.PROJECT.resolve("submissions").resolve(exercise), folder);
  }

  static ExampleClass graded(String exercise, Path submissions, Path folder) {
    Cli cli = Cli.in(folder);
    Cli.Result result = cli.run("grade", reference(exercise).toString(), submissions.toString());
    assertThat(result.exit()).as(result.err()).isZero();
    return new ExampleClass(exercise, cli);
  }

  /** The folder of a bundled exercise. */
  static Path reference(String exercise) {
    return Cli.PROJECT.resolve("reference").resolve(exercise);
  }

  static void assertVerifies(String exercise) {
    Cli.Result result = Cli.in(Cli.PROJECT).run("verify", exercise);
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
  }

  void assertGradesAreTheCommittedOnes() {
    assertThat(cli.read(report("grades.csv")))
        .as("to commit new grades, run ./arbitro grade %s", exercise)
        .isEqualTo(Cli.in(Cli.PROJECT).read(report("grades.csv")));
  }

  /** A student's row of {@code grades.csv}, by column name. */
  Map<String, String> row(String student) {
    return rows("grades.csv", student).findFirst().orElseThrow();
  }

  /** The groups in which a student fails a test, in the exercise's order, parted by spaces. */
  String failedGroups(String student) {
    return rows("tests.csv", student)
        .filter(row -> !row.get("verdict").equals("accepted"))
        .map(row -> row.get("test").replaceFirst("/.*", ""))
        .distinct()
        .collect(Collectors.joining(" "));
  }

  /** A student's row of {@code tests.csv} for one test. */
  Map<String, String> result(String student, String test) {
    return rows("tests.csv", student)
        .filter(row -> row.get("test").equals(test))
        .findFirst()
        .orElseThrow();
  }

  /** The page that a student is given. */
  String page(String student) {
    return cli.read(report("students/" + student + ".html"));
  }

  private Stream<Map<String, String>> rows(String file, String student) {
    return cli.csv(report(file)).stream().filter(row -> row.get("student").equals(student));
  }

  private String report(String file) {
    return "reports/" + exercise + "/" + file;
  }
}
