package arbitro.cli;

import static arbitro.testing.Sums.program;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that an instructor uses before there is a class. */
class AuthoringTest {
  @TempDir Path folder;

  @Test
  void expectedWritesAFolderThatGradesAsItIs() {
    Cli cli =
        Sums.exercise(folder, "groups:\n  small: {}\n  large: {generate: 2}\n")
            .write("sum/generator/make.py", "import sys\nprint(sys.argv[1], 100)\n");

    assertThat(cli.run("expected", "sum", "-o", "answers").out()).contains("5 tests");
    assertThat(cli.read("answers/large/1.out")).isEqualTo("3345\n");
    assertThat(cli.read("answers/large/random-2.out")).isEqualTo("102\n");
    assertThat(cli.run("check", "answers", "sum/solution").exit()).isZero();
  }

  @Test
  void runConnectsTheKeyboard() {
    Cli cli =
        Sums.exercise(folder, "")
            .typing("20 22\n")
            .write("mine.c", program("printf(\"%d\\n\", a * b);"));

    assertThat(cli.run("run", "sum").out()).isEqualTo("42\n");
    assertThat(cli.onTerminal().run("run", "sum", "mine.c").out()).isEqualTo("440\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tests/small/1.out | 4                                               | pinned answer
      solution/sum.c    | int main( {                                     | does not compile
      solution/sum.c    | int main() {}                                   | printing nothing passes
      validator/v.py    | exit(0 if len(input()) < 5 else 43)             | large/1: exit status 43
      solution/sum.c    | int main() { int r; getentropy(&r, 4); printf("%d", r); } | a second run printed something else
      solution/sum.c    | int main() { while (clock() < 140000) {} puts("1"); }     | over half
      """)
  void verifyNamesWhatIsUnsound(String file, String content, String complaint) {
    Cli cli = Sums.exercise(folder, "limits: {time: 250ms}\n");
    assertThat(cli.run("verify", "sum").exit()).isZero();

    Cli.Result result = cli.write("sum/" + file, content).run("verify", "sum");

    assertThat(result.out()).contains("FAIL", complaint);
    assertThat(result.exit()).isEqualTo(1);
  }
}
