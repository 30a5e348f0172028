package arbitro.cli;

import static arbitro.testing.Sums.RIGHT;
import static arbitro.testing.Sums.column;
import static arbitro.testing.Sums.program;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What surrounds a program, be it the exercise's or the student's, must not change its grade. */
class FairnessTest {
  private static final String PARTS =
      "format: 1\ngroups:\n  a: {parts: a, visible: true}\n  b: {parts: b, visible: %s}\n";

  @TempDir Path folder;

  private Cli twoParts(boolean bothVisible) {
    return Cli.in(folder)
        .write("sum/exercise.yaml", PARTS.formatted(bothVisible))
        .write("sum/tests/a/1.in", "")
        .write("sum/tests/a/1.out", "a\n")
        .write("sum/tests/b/1.in", "")
        .write("sum/tests/b/1.out", "b\n");
  }

  @Test
  void partsWithOneFileNameAreNotMixed() {
    Cli cli =
        twoParts(true)
            .write("sum/a/data", "a")
            .write("sum/b/data", "b")
            .write("s.py", "print(open('data').read())");

    assertThat(cli.run("check", "sum", "s.py").exit()).isZero();
  }

  @Test
  void partsWithAMainEachAreNotMixed() {
    Cli cli =
        twoParts(true)
            .write("sum/a/a.c", program("puts(\"a\");"))
            .write("sum/b/b.c", program("puts(\"b\");"))
            .write("s.c", "int unused;");

    assertThat(cli.run("check", "sum", "s.c").exit()).isZero();
  }

  @Test
  void aVisibleTestCannotReadAHiddenPart() {
    Cli cli =
        twoParts(false)
            .write("sum/a/open", "a")
            .write("sum/b/secret", "b")
            .write("s.py", "import os\nprint('b' if os.path.exists('secret') else 'a')");

    assertThat(cli.run("check", "sum", "s.py").exit()).isZero();
  }

  @Test
  void aProvidedFileDoesNotReplaceTheChecker() {
    Cli cli =
        Sums.exercise(folder, "compare: checker\n")
            .write("sum/checker/main.py", "exit(42)")
            .write("sum/provided/python/main.py", "import own")
            .write("own.py", "print(1)");

    assertThat(cli.run("check", "sum", "own.py").exit()).isZero();
  }

  @Test
  void aCheckerMayBeInADeclaredLanguageWhateverTheStudentsSettings() {
    Cli cli =
        Sums.exercise(
                folder,
                "compare: checker\ntoolchains:\n  shell: {suffixes: [.sh], run: 'sh {main}', only: [work.sh]}\n")
            .write("sum/checker/check.sh", "exit 42")
            .write("s.c", RIGHT);

    assertThat(cli.run("check", "sum", "s.c").exit()).isZero();
  }

  @Test
  void anOutputFileThatCameWithTheProgramIsGone() {
    Cli cli = Sums.exercise(folder, "output-files: [log.txt]\n");
    String appending = program("fprintf(fopen(\"log.txt\", \"a\"), \"%d\", a + b);");
    cli.write("sum/solution/sum.c", appending).write("s/s.c", appending).write("s/log.txt", "7");

    assertThat(cli.run("check", "sum", "s").exit()).isZero();
  }

  @Test
  void aLanguageThatNoGroupAppliesToGetsNoZero() {
    Cli cli =
        Sums.exercise(folder, "groups:\n  small: {languages: [c]}\n  large: {languages: [c]}\n")
            .write("class/snake.py", "print(3)");

    cli.run("grade", "sum", "class");

    assertThat(column(cli, "grades.csv", "snake", "status")).containsExactly("unreadable");
  }

  @Test
  void revealingToOneStudentDoesNotRevealToAll() {
    Cli cli = Sums.exercise(folder, "").write("class/one.c", RIGHT);
    cli.run("grade", "sum", "class");

    Cli.Result refused = cli.run("grade", "sum", "class", "--student", "one", "--reveal");

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("without --reveal");
  }

  @Test
  void aSlowInteractorCostsTheProgramNoTime() {
    Cli cli =
        Sums.exercise(folder, "limits: {time: 50ms}\ncompare: {mode: checker, interactive: true}\n")
            .write("s.c", RIGHT)
            .write(
                "sum/checker/play.c",
                """
        #include <stdio.h>
        #include <time.h>
        int main(void) {
          int got;
          while (clock() < CLOCKS_PER_SEC / 4) {}
          puts("1 2");
          fflush(stdout);
          return scanf("%d", &got) == 1 && got == 3 ? 42 : 43;
        }
        """);

    assertThat(cli.run("check", "sum", "s.c", "--test", "large").exit()).isZero();
  }

  @Test
  void aCheckThatRunsNoTestIsNoPass() {
    Cli cli =
        Sums.exercise(folder, "groups:\n  small: {}\n  large: {languages: [python]}\n")
            .write("s.c", RIGHT);

    assertThat(cli.run("check", "sum", "s.c", "--test", "large").exit()).isEqualTo(2);
  }
}
