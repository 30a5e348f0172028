package arbitro.cli;

import static arbitro.testing.Sums.RIGHT;
import static arbitro.testing.Sums.column;
import static arbitro.testing.Sums.program;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeTest {
  private static final String GROUPS =
      "groups:\n  small: {points: 10, visible: true}\n  large: {points: 20}\n";
  private static final String SMALL_ONLY = program("printf(\"%d\\n\", (a + b) % 100);");

  @TempDir Path folder;

  @Test
  void everyVerdictCostsOnlyItsOwnTest() {
    Map<String, String> faults =
        Map.of(
            "wrong-answer", "puts(\"\\xff\");",
            "wrong-format", "printf(\" \");",
            "time-limit", "for (;;) {}",
            "memory-limit", "for (long i = 0; i < 50000; i++) *(volatile char *) malloc(4096) = 1;",
            "output-limit", "for (;;) puts(\"more\");",
            "runtime-error", "*(volatile int *) 0 = 1;");
    Cli cli =
        Sums.exercise(folder, GROUPS + "limits: {time: 200ms, memory: 16MiB, output: 64KiB}\n");
    faults.forEach(
        (verdict, code) ->
            cli.write(
                "class/" + verdict + ".c",
                program("if (a == 1) {" + code + "} printf(\"%d\\n\", a + b);")));
    cli.write("class/broken.c", "int main( {")
        .write("class/essay/answer.txt", "I ran out of time.");

    Cli.Result result = cli.run("grade", "sum", "class");

    assertThat(result.exit()).as(result.err()).isZero();
    for (String verdict : faults.keySet()) {
      assertThat(column(cli, "tests.csv", verdict, "verdict"))
          .containsExactly(verdict, "accepted", "accepted");
    }
    assertThat(cli.read("reports/sum/grades.csv").lines())
        .startsWith(
            "exercise,student,name,status,score,max,percent,variant,penalty,adjustment,flags,group:small,group:large",
            "sum,broken,,compile-error,0.00,30.00,0.00,,0.00,0.00,,0.00,0.00");
    assertThat(column(cli, "grades.csv", "essay", "status")).containsExactly("unreadable");
    assertThat(column(cli, "grades.csv", "essay", "score")).containsExactly("");
    assertThat(column(cli, "grades.csv", "time-limit", "score")).containsExactly("25.00");
    assertThat(result.err()).contains("warning: essay: unreadable");
  }

  @Test
  void gradesAreTheSameCachedOrNotAndOnlyWhatChangedRuns() {
    Cli cli =
        Sums.exercise(folder, GROUPS)
            .with("ARBITRO_CACHE", "cache")
            .write("class/a.c", RIGHT)
            .write("class/b.c", SMALL_ONLY);
    cli.run("grade", "sum", "class", "-j", "8");
    String first = cli.read("reports/sum/grades.csv");
    assertThat(cli.run("grade", "sum", "class").err()).contains("(0 builds and runs");
    assertThat(cli.read("reports/sum/grades.csv")).isEqualTo(first);
    cli.run("grade", "sum", "class", "--no-cache", "-j", "1");
    assertThat(cli.read("reports/sum/grades.csv")).isEqualTo(first);

    cli.write("sum/exercise.yaml", "format: 1\n" + GROUPS.replace("10", "5"));
    assertThat(cli.run("grade", "sum", "class").err()).contains("(0 builds and runs");
    assertThat(column(cli, "grades.csv", "b", "score")).containsExactly("5.00");
    cli.write("sum/tests/large/2.in", "5 6\n");
    assertThat(cli.run("grade", "sum", "class").err())
        .as("the reference and two students")
        .contains("(3 builds and runs");
    cli.write("class/b.c", program("printf(\"%d\\n\", a - b);"));
    assertThat(cli.run("grade", "sum", "class").err())
        .as("a build and four tests")
        .contains("(5 builds and runs");
  }

  @Test
  void oneStudentsRowsAreReplacedAndTheRestKept() {
    Cli cli =
        Sums.exercise(folder, GROUPS).write("class/a.c", SMALL_ONLY).write("class/b.c", SMALL_ONLY);
    cli.run("grade", "sum", "class");
    cli.write("class/a.c", RIGHT).write("class/b.c", RIGHT);

    assertThat(cli.run("grade", "sum", "class", "--student", "b").out()).contains("+20");
    assertThat(cli.csv("reports/sum/grades.csv").stream().map(row -> row.get("score")))
        .containsExactly("10.00", "30.00");
    assertThat(cli.run("grade", "sum", "class", "--student", "nobody").exit()).isEqualTo(2);
  }

  @Test
  void aBrokenExerciseIsRefusedAndLeavesTheReports() {
    Cli cli = Sums.exercise(folder, GROUPS).write("class/a.c", RIGHT);
    cli.run("grade", "sum", "class");
    String before = cli.read("reports/sum/results.json");

    Cli.Result pinned = cli.write("sum/tests/small/2.out", "8\n").run("grade", "sum", "class");
    Cli.Result mistyped =
        cli.write("sum/exercise.yaml", "format: 1\ncompair: lines\n").run("grade", "sum", "class");

    assertThat(List.of(pinned.exit(), mistyped.exit())).containsOnly(2);
    assertThat(pinned.err()).contains("small/2", "pinned answer");
    assertThat(mistyped.err()).contains("exercise.yaml", "2", "compare");
    assertThat(cli.read("reports/sum/results.json")).isEqualTo(before);
  }

  @Test
  void theBestVariantWinsAndTiesGoToTheFirst() {
    Cli cli =
        Sums.exercise(
                folder,
                GROUPS + "variants:\n  whole: {}\n  wrapped: {reference: wrapped, bonus: 2}\n")
            .write("sum/wrapped/sum.c", SMALL_ONLY);
    cli.write("class/a.c", RIGHT)
        .write("class/b.c", SMALL_ONLY)
        .write("class/c.c", program("printf(\"%d\\n\", (a + b) % 10);"))
        .run("grade", "sum", "class");

    assertThat(
            cli.csv("reports/sum/grades.csv").stream()
                .map(row -> row.get("variant") + " " + row.get("score")))
        .containsExactly("whole 30.00", "wrapped 32.00", "whole 10.00");
  }

  @Test
  void endlessLoopsAndUnmetNeedsSkipTests() {
    Cli cli =
        Sums.exercise(
            folder,
            "limits: {time: 100ms}\nmax-timeouts: 1\ngroups:\n  small: {}\n  large: {needs: [small]}\n");
    cli.write("class/loop.c", program("for (;;) {}")).run("grade", "sum", "class", "-j", "4");

    assertThat(column(cli, "tests.csv", "loop", "verdict"))
        .containsExactly("time-limit", "skipped", "skipped");
    assertThat(column(cli, "tests.csv", "loop", "message").get(2))
        .contains("small must pass first");
  }

  @Test
  void aPlainFolderTakesOverridesAndRecordsThem() {
    Cli cli =
        Cli.in(folder).write("sum/a.in", "1 2\n").write("sum/a.out", "3").write("class/a.c", RIGHT);

    assertThat(
            cli.run("grade", "sum", "class", "--compare", "exact", "--time-limit", "1500ms").exit())
        .isZero();
    assertThat(column(cli, "tests.csv", "a", "verdict")).containsExactly("wrong-format");
    assertThat(cli.read("reports/sum/results.json")).contains("\"exact\"", "\"1.5s\"");
  }

  @Test
  void theProgressBarIsForTerminalsOnly() {
    Cli cli = Sums.exercise(folder, GROUPS).write("class/a.c", RIGHT);

    assertThat(cli.onTerminal().run("grade", "sum", "class").err()).contains("] 1/1");
    assertThat(cli.run("grade", "sum", "class").err()).doesNotContain("\r", "\033");
  }
}
