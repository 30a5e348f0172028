package arbitro.cli;

import static arbitro.testing.Sums.RIGHT;
import static arbitro.testing.Sums.column;
import static arbitro.testing.Sums.program;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checkers and interactors, as external programs and as Java classes. */
class CheckerTest {
  private static final String INTERACTIVE =
      "visible: true\nlimits: {time: 200ms}\ncompare: {mode: checker, interactive: true}\n";

  @TempDir Path folder;

  @Test
  void anExternalCheckerAcceptsRejectsAndNeverPassesByCrashing() {
    Cli cli =
        Sums.exercise(folder, "compare: checker\n")
            .write(
                "sum/checker/check.c",
                """
        #include <stdio.h>
        #include <stdlib.h>
        int main(int argc, char **argv) {
          int want, got;
          char path[99];
          fscanf(fopen(argv[2], "r"), "%d", &want);
          if (scanf("%d", &got) != 1) return 0;
          sprintf(path, "%s/judgemessage.txt", argv[3]);
          fprintf(fopen(path, "w"), "off by %d", got - want);
          return abs(got) == want ? 42 : 43;
        }
        """);
    cli.write("class/negative.c", program("printf(\"%d\", -a - b);"))
        .write("class/off.c", program("printf(\"%d\", a + b + 1);"))
        .write("class/silent.c", program(""));

    assertThat(cli.run("grade", "sum", "class").exit()).isEqualTo(3);
    assertThat(column(cli, "grades.csv", "negative", "score")).containsExactly("3.00");
    assertThat(column(cli, "tests.csv", "off", "message")).containsOnly("off by 1");
    assertThat(column(cli, "grades.csv", "silent", "status")).containsExactly("judge-error");
    assertThat(column(cli, "grades.csv", "silent", "score")).containsExactly("");
    assertThat(cli.run("grade", "sum", "class").err())
        .as("a judge-error is not cached")
        .contains("(3 builds and runs");
  }

  @Test
  void aJavaCheckerGivesPartialCreditAndItsExceptionIsAJudgeError() {
    Cli cli =
        Sums.exercise(folder, "compare: checker\n")
            .write(
                "sum/checker/Near.java",
                """
        import arbitro.api.*;
        public class Near implements Checker {
          public Ruling check(TestData test, java.util.List<String> outputs) {
            int off = Integer.parseInt(outputs.get(0).strip()) - Integer.parseInt(test.answer().strip());
            return off == 0 ? Ruling.accept() : Ruling.partial(0.5, "close");
          }
        }
        """);
    cli.write("class/right.c", RIGHT)
        .write("class/off.c", program("printf(\"%d\", a + b + 1);"))
        .write("class/silent.c", program(""));

    assertThat(cli.run("grade", "sum", "class").err())
        .contains("Near.java, line 4", "NumberFormatException");
    assertThat(cli.csv("reports/sum/grades.csv").stream().map(row -> row.get("score")))
        .containsExactly("1.50", "3.00", "");
  }

  @Test
  void anExternalInteractorTalksToTheProgram() {
    Cli cli =
        Sums.exercise(folder, INTERACTIVE)
            .write(
                "sum/checker/play.c",
                """
        #include <stdio.h>
        int main(int argc, char **argv) {
          int a, b, got;
          fscanf(fopen(argv[1], "r"), "%d %d", &a, &b);
          printf("%d %d\\n", a, b);
          fflush(stdout);
          return scanf("%d", &got) == 1 && got == a + b ? 42 : 43;
        }
        """);
    Map<String, String> programs =
        Map.of(
            "accepted",
            RIGHT,
            "wrong-answer",
            program("puts(\"0\"); fflush(stdout); pause();"),
            "runtime-error",
            program("abort();"),
            "time-limit",
            program("if (a == 1) getchar(), getchar(); printf(\"%d\\n\", a + b);"));
    programs.forEach((verdict, code) -> cli.write("class/" + verdict + ".c", code));

    assertThat(cli.run("grade", "sum", "class").exit()).isZero();
    programs
        .keySet()
        .forEach(
            verdict -> assertThat(column(cli, "tests.csv", verdict, "verdict")).contains(verdict));
    assertThat(column(cli, "tests.csv", "accepted", "verdict")).containsOnly("accepted");
  }

  @Test
  void aJavaInteractorSeesAnUnflushedPromptAndACrashOutranksIt() {
    Cli cli =
        Sums.exercise(folder, INTERACTIVE + "terminal: true\nruns: 2\n")
            .write(
                "sum/checker/Play.java",
                """
        import arbitro.api.*;
        public class Play implements Interactor {
          public Ruling play(TestData test, java.util.Iterator<Dialogue> runs) {
            while (runs.hasNext()) {
              Dialogue game = runs.next();
              game.writeLine("20 22");
              if (Integer.parseInt(game.read().replace("more?", "").strip()) != 42 || game.ended()) {
                return Ruling.reject("no");
              }
            }
            return Ruling.accept();
          }
        }
        """);
    cli.write("class/asks.c", program("printf(\"%d more?\", a + b); scanf(\"%d\", &a);"))
        .write("class/ends.c", RIGHT)
        .write("class/crashes.c", program("abort();"));

    assertThat(cli.run("grade", "sum", "class").exit()).isZero();
    assertThat(column(cli, "tests.csv", "asks", "verdict")).containsOnly("accepted");
    assertThat(column(cli, "tests.csv", "ends", "verdict")).containsOnly("wrong-answer");
    assertThat(column(cli, "tests.csv", "crashes", "verdict")).containsOnly("runtime-error");
  }
}
