package arbitro.cli;

import static arbitro.testing.Sums.RIGHT;
import static arbitro.testing.Sums.program;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final String GROUPS = "groups:\n  small: {visible: true}\n  large: {}\n";

  @TempDir Path folder;

  @Test
  void theCurrentFolderIsCheckedWithoutTheExerciseInsideIt() {
    Cli cli = Sums.exercise(folder, GROUPS);

    assertThat(cli.write("zzz.c", program("puts(\"3\");")).run("check", "sum").exit()).isEqualTo(1);
    assertThat(cli.write("zzz.c", RIGHT).run("check", "sum").exit()).isZero();
  }

  @Test
  void aHiddenTestGivesAwayNothingUnlessRevealed() {
    Cli cli =
        Sums.exercise(folder, GROUPS).write("a.c", program("printf(\"%d\\n\", (a + b) % 100);"));

    assertThat(cli.run("check", "sum", "a.c").out())
        .contains("large/1", "wrong-answer")
        .doesNotContain("2345", "3345");
    assertThat(cli.run("check", "sum", "a.c", "--json").out())
        .contains("large/1")
        .doesNotContain("2345", "3345");
    assertThat(cli.run("check", "sum", "a.c", "--reveal").out()).contains("1000 2345", "3345");
    assertThat(cli.run("check", "sum", "a.c", "--test", "small").exit()).isZero();
    assertThat(cli.run("check", "sum", "a.c", "--test", "tiny").err()).contains("small/1, small/2");
  }

  @Test
  void theUsualCausesAreNamed() {
    Cli cli =
        Sums.exercise(
            folder, GROUPS + "limits: {time: 100ms}\nhint: {en: Add them., it: Sommali.}\n");
    Function<String, String> feedback =
        code ->
            cli.write("a.c", program(code))
                .run("check", "sum", "a.c", "--test", "small/1", "--no-shrink")
                .out()
                .replaceAll("\\s+", " ");

    assertThat(feedback.apply("printf(\"The sum is %d\\n\", a + b);"))
        .contains("extra text", "Add them.");
    assertThat(feedback.apply("while (getchar() != 'q') {}")).contains("still asking for more");
    assertThat(feedback.apply("int *volatile p = 0; *p = a;"))
        .contains("segmentation fault", "a.c", "7");
    assertThat(cli.run("check", "sum", "a.c", "--test", "small/1", "--lang", "it").out())
        .contains("Sommali.", "memoria");
  }

  @Test
  void argumentsEnvironmentFilesAndExitCodesCount() {
    String code =
        """
        import os, sys
        open("copy.txt", "w").write(open("data.txt").read() + os.environ["SUFFIX"])
        print(sys.argv[1])
        sys.exit(4)
        """;
    Cli cli =
        Cli.in(folder)
            .write("e/exercise.yaml", "format: 1\nvisible: true\n")
            .write("e/solution/s.py", code)
            .write(
                "e/tests/g/t.yaml",
                "args: ['a b']\nenv: {SUFFIX: '!'}\nexit-code: 4\noutput-files: [copy.txt]\n")
            .write("e/tests/g/t.files/data.txt", "data");

    assertThat(cli.write("a.py", code).run("check", "e", "a.py").exit()).isZero();
    assertThat(cli.write("a.py", code.replace("(4)", "(0)")).run("check", "e", "a.py").out())
        .contains("exit status 0, but 4");
    assertThat(
            cli.write("a.py", code.replace("copy.txt", "other.txt"))
                .run("check", "e", "a.py")
                .out())
        .contains("did not write the file copy.txt");
    assertThat(cli.write("a.py", code.replace("read()", "read(2)")).run("check", "e", "a.py").out())
        .contains("In the file copy.txt");
  }

  @Test
  @Timeout(120)
  void watchChecksAgainAtEachSave() throws InterruptedException {
    Cli cli = Sums.exercise(folder, GROUPS).write("a.c", program("puts(\"3\");"));
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    AtomicInteger exit = new AtomicInteger(-1);
    Thread watcher =
        new Thread(
            () ->
                exit.set(
                    Main.run(
                        cli.context(OutputStream.nullOutputStream(), err),
                        "check",
                        "sum",
                        "a.c",
                        "--watch",
                        "--no-shrink")));
    watcher.start();
    awaitRounds(err, 1);
    cli.write("saving", RIGHT);
    assertThat(folder.resolve("saving").toFile().renameTo(folder.resolve("a.c").toFile())).isTrue();
    awaitRounds(err, 2);
    watcher.interrupt();
    watcher.join();

    assertThat(exit).hasValue(0);
  }

  private static void awaitRounds(ByteArrayOutputStream err, int rounds)
      throws InterruptedException {
    while (err.toString(UTF_8).lines().filter(line -> line.startsWith("Watching")).count()
        < rounds) {
      Thread.sleep(20);
    }
  }
}
