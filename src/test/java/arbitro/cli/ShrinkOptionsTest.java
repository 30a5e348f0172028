package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShrinkOptionsTest {
  private static final String PATIENT = "--shrink-budget=10m";
  private static final String TOTAL =
      """
      #include <stdio.h>
      int main(void) {
        int n, x, total = 0;
        for (scanf("%d", &n); n > 0; n--) {
          scanf("%d", &x);
          total += x;
        }
        printf("%d\\n", total);
      }
      """;

  @TempDir private Path folder;

  private Cli course(boolean visible) {
    return Cli.in(folder)
        .write("total/exercise.yaml", "format: 1\nvisible: " + visible + "\n")
        .write("total/solution/total.c", TOTAL)
        .write("total/tests/all/1.in", "9\n14 15 92 65 -7 35 89 79 32\n")
        .write("total/tests/all/2.in", "1\n4\n")
        .write("class/no-negatives.c", TOTAL.replace("total += x", "total += x > 0 ? x : 0"));
  }

  private static JsonNode shrunk(Cli.Result result) throws IOException {
    return new ObjectMapper().readTree(result.out()).findPath("shrunk").path("input").path("text");
  }

  @Test
  void checkShrinksTheFirstVisibleFailureUnlessToldNotTo() throws IOException {
    Cli cli = course(true);
    assertThat(shrunk(cli.run("check", "total", "class", "--json", PATIENT)).asText())
        .isEqualTo("1\n-7\n");
    assertThat(shrunk(cli.run("check", "total", "class", "--json", "--no-shrink")).isMissingNode())
        .isTrue();
  }

  @Test
  void hiddenTestsAreShrunkOnlyWhenRevealed() {
    Cli cli = course(false);
    cli.run("grade", "total", "class", "--shrink", PATIENT);
    assertThat(cli.read("reports/total/results.json")).doesNotContain("1\\n-7\\n");
    cli.run("grade", "total", "class", "--shrink", "--reveal", PATIENT);
    assertThat(cli.read("reports/total/results.json")).contains("1\\n-7\\n");
  }

  @Test
  void aCrashStaysACrash() throws IOException {
    Cli cli =
        course(true).write("crash.c", TOTAL.replace("total += x", "if (x == 89) __builtin_trap()"));
    assertThat(shrunk(cli.run("check", "total", "crash.c", "--json", PATIENT)).asText())
        .isEqualTo("1\n89\n");
  }

  @Test
  void aHundredCarsBecomeAFew() throws IOException {
    Cli.Result result =
        Cli.in(Cli.PROJECT)
            .run(
                "check",
                "formula1",
                "submissions/formula1/first-car-on-top",
                "--test",
                "hundred-cars",
                "--json",
                PATIENT);
    assertThat(shrunk(result).asText()).matches("[1-3] \\d+ \\d+\n[A-Z]{1,3}\n?(\\d\\s*){0,12}");
  }
}
