package arbitro.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arbitro.testing.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnitTestJudgeTest {
  private static final String SUITE =
      """
      import static org.junit.jupiter.api.Assertions.*;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.*;
      import org.junit.jupiter.params.provider.*;

      @TestMethodOrder(MethodOrderer.MethodName.class)
      class SumTest {
        @ParameterizedTest @ValueSource(ints = {1, 2, 3}) void doubles(int n) { assertEquals(2 * n, Sum.of(n, n)); }
        @Test void empty() { assertEquals(0, Sum.of(0, 0)); }
        @Test void exits() { assertEquals(9, Sum.of(9, 0)); }
        @Test @Disabled void later() {}
        @Nested class Signs { @Test void negative() { assertEquals(-1, Sum.of(-1, 0)); } }
      }
      """;
  private static final String FAULTY =
      """
      class Sum {
        static int of(int a, int b) {
          System.out.println("\\n0 passed exits \\n");
          if (a == 9) System.exit(0);
          if (a == 0) return a / b;
          return a == 2 ? 5 : a + b;
        }
      }
      """;

  private static Cli exercise(Path folder, String result) {
    return Cli.in(folder)
        .write(
            "sum/exercise.yaml",
            "format: 1\nlimits: {time: 10s}\ngroups:\n  unit: {points: 8, visible: true, junit: SumTest}\n")
        .write(
            "sum/solution/Sum.java",
            "class Sum { static int of(int a, int b) { return " + result + "; } }")
        .write("sum/tests/unit/SumTest.java", SUITE)
        .write("class/faulty/Sum.java", FAULTY);
  }

  @Test
  void eachMethodStandsAloneAndPrintedTextForgesNothing(@TempDir Path folder) {
    Cli cli = exercise(folder, "a + b");
    Cli.Result graded = cli.run("grade", "sum", "class");
    assertThat(graded.exit()).as(graded.err()).isZero();
    List<Map<String, String>> rows = cli.csv("reports/sum/tests.csv");
    assertThat(rows)
        .extracting(row -> row.get("test"), row -> row.get("verdict"))
        .containsExactly(
            tuple("unit/Signs.negative", "accepted"),
            tuple("unit/doubles", "wrong-answer"),
            tuple("unit/empty", "runtime-error"),
            tuple("unit/exits", "runtime-error"));
    assertThat(rows.get(1).get("message")).isEqualTo("The test failed: expected: <4> but was: <5>");
    assertThat(rows.get(2).get("message")).contains("ArithmeticException", "Sum.java, line 5");
    assertThat(rows.get(3).get("message")).contains("System.exit");
  }

  @Test
  void aReferenceThatFailsAMethodBreaksTheExercise(@TempDir Path folder) {
    Cli.Result graded = exercise(folder, "a").run("grade", "sum", "class");
    assertThat(graded.exit()).isEqualTo(2);
    assertThat(graded.err()).contains("the reference fails doubles");
  }
}
