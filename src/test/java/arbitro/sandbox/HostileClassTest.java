package arbitro.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.sandbox.Sandbox.Level;
import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The real command, as a process of its own, against programs and compilations that misbehave. */
@ParameterizedClass
@MethodSource(Subject.CONFINED)
record HostileClassTest(Level level) {
  private static final String SECRET = "a_secret_nobody_may_see";

  private Process startJudge(Cli cli, String... arguments) throws IOException {
    Path tmp = Files.createDirectories(cli.folder().resolve("tmp"));
    ProcessBuilder judge =
        cli.with("ARBITRO_SANDBOX_LEVEL", level.label()).with("CANARY", SECRET).process(arguments);
    judge.command().add(1, "-Djava.io.tmpdir=" + tmp);
    return judge
        .redirectErrorStream(true)
        .redirectOutput(cli.folder().resolve("log").toFile())
        .start();
  }

  /** Starts grading, and returns once the program that sleeps is running. */
  private Process startAndHang(Cli cli, String mark) throws IOException, InterruptedException {
    Process judge = startJudge(cli, "grade", "sum", "sleepy");

    for (int tries = 0; Processes.marked(mark).isEmpty(); tries++) {
      assertThat(judge.waitFor(50, TimeUnit.MILLISECONDS) || tries > 2400)
          .as(cli.read("log"))
          .isFalse();
    }
    return judge;
  }

  @Test
  void aKilledJudgeLeavesNothingAndTheNextOneGradesAHostileClass(@TempDir Path folder)
      throws IOException, InterruptedException {
    String mark = Processes.newMark();
    Cli cli =
        Sums.exercise(folder, "limits: {time: 10s}\ngroups: {small: {visible: true}, large: {}}\n")
            .write(
                "sleepy/sleeper.c",
                Sums.program("execl(\"/bin/sleep\", \"" + mark + "\", \"20\", NULL);"));

    Process asked = startAndHang(cli, mark);
    asked.destroy();
    asked.waitFor();
    assertThat(Processes.marked(mark)).isEmpty();
    assertThat(folder.resolve("tmp")).isEmptyDirectory();

    startAndHang(cli, mark).destroyForcibly().waitFor();
    Processes.await(() -> Processes.marked(mark).isEmpty());
    assertThat(folder.resolve("tmp")).isNotEmptyDirectory();

    writeHostileClass(cli);
    assertThat(startJudge(cli, "grade", "sum", "class").waitFor()).as(cli.read("log")).isZero();
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(cli.csv("reports/sum/grades.csv"))
        .map(row -> row.get("student") + " " + row.get("status") + " " + row.get("score"))
        .containsExactly(
            "huge-binary compile-error 0.00",
            "includes compile-error 0.00",
            "many-errors compile-error 0.00",
            "right graded 3.00",
            "snoops graded 0.00");
    assertThat(cli.read("reports/sum/results.json"))
        .contains(Subject.sandbox(level).level().label())
        .doesNotContain(SECRET)
        .hasSizeLessThan(100_000);
  }

  private static void writeHostileClass(Cli cli) {
    Path secret = cli.write("notes.txt", SECRET).folder().resolve("notes.txt");
    cli.write("class/right.c", Sums.RIGHT)
        .write("class/includes.c", "#include \"" + secret + "\"\n" + Sums.RIGHT)
        .write("class/many-errors.c", Sums.program("int = ;\n".repeat(5000)))
        .write(
            "class/huge-binary.c",
            "char huge[300 << 20] = {1};\n" + Sums.program("printf(\"%d\", huge[a]);"))
        .write(
            "class/snoops.c",
            Sums.program(
                """
            FILE *notes = fopen("%s", "r");
            while (notes && (a = getc(notes)) != EOF) putchar(a);
            puts(getenv("CANARY") ? getenv("CANARY") : "nothing");
            """
                    .formatted(secret)));
  }
}
