package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeCommandTest {
  @TempDir static Path folder;
  private static Cli cli;

  @BeforeAll
  static void gradeWholeAndInShards() {
    cli =
        Cli.in(folder)
            .write("reference/sum/exercise.yaml", "format: 1\n")
            .write("reference/sum/tests/all/1.in", "1 2\n")
            .write("reference/sum/tests/all/1.out", "3\n");
    for (String id : List.of("a", "b", "c", "d", "e")) {
      cli.write(
          "submissions/sum/" + id + ".c",
          id.equals("b") ? Sums.program("puts(\"0\");") : Sums.RIGHT);
    }
    assertThat(cli.run("grade", "-o", "whole").exit()).isZero();
    assertThat(cli.run("grade", "--shard", "1/2", "-o", "one", "--jobs", "1").exit()).isZero();
    assertThat(cli.run("grade", "--shard", "2/2", "-o", "two", "--jobs", "2").exit()).isZero();
  }

  @Test
  void givesTheReportsOfOneRun() {
    assertThat(cli.run("merge", "two", "one/sum", "-o", "merged").exit()).isZero();
    for (String file : List.of("sum/grades.csv", "gradebook.csv", "sum/students/b.html")) {
      assertThat(cli.read("merged/" + file)).isEqualTo(cli.read("whole/" + file));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "one, missing shard 2/2",
    "one one two, is repeated",
    "one whole, not of a shard",
    "one nowhere, no such folder",
    "one submissions, no results.json"
  })
  void refusesAndWritesNothing(String folders, String cause) {
    Cli.Result result = cli.run(("merge -o refused " + folders).split(" "));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
    assertThat(folder.resolve("refused")).doesNotExist();
  }
}
