package arbitro.bundled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The references that draw at random, given the numbers of the handout and the statements. */
class GameReferencesTest {
  private static final int[] SECRET = {1, 2, 3, 4};

  private static Class<?> masterMind;

  @TempDir private static Path classes;

  @BeforeAll
  static void compile() throws IOException, ClassNotFoundException {
    masterMind = ExerciseProgram.load("mastermind", "solution/MasterMind.java", classes);
  }

  @Test
  @ResourceLock(Resources.SYSTEM_OUT)
  void masterMindPlaysTheHandoutsGame() throws ReflectiveOperationException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      call(masterMind, "play", SECRET, new Scanner("9807\n3456\n5312\n1432\n4231\n1234\n"));
    } finally {
      System.setOut(out);
    }
    assertThat(printed.toString(UTF_8))
        .isEqualToNormalizingNewlines(
            """
            Tentativo n. 1
            0 0
            Tentativo n. 2
            0 2
            Tentativo n. 3
            0 3
            Tentativo n. 4
            2 2
            Tentativo n. 5
            2 2
            Tentativo n. 6
            4 0
            Bravo, hai indovinato in 6 tentativi!
            """);
  }

  @ParameterizedTest
  @CsvSource({"1234, 1832, 2, 1", "1234, 0789, 0, 0", "1234, 1111, 1, 3", "1123, 4561, 0, 1"})
  void masterMindCountsAsTheStatementSays(String secret, String guess, int correct, int misplaced)
      throws ReflectiveOperationException {
    Object[] digits = {call(masterMind, "digitsOf", secret), call(masterMind, "digitsOf", guess)};
    assertThat(call(masterMind, "countCorrect", digits)).isEqualTo(correct);
    assertThat(call(masterMind, "countMisplaced", digits)).isEqualTo(misplaced);
  }

  @Test
  void vectorMaxGivesTheStatementsAnswer() throws IOException, ReflectiveOperationException {
    Class<?> program = ExerciseProgram.load("vector-max", "solution/VectorMax.java", classes);
    Object numbers = new int[] {83, 86, 77, 15, 93, 35, 86, 92, 49, 21};
    assertThat(call(program, "largest", numbers)).isEqualTo(93);
  }

  @Test
  void vectorCountGivesTheStatementsAnswer() throws IOException, ReflectiveOperationException {
    Class<?> program = ExerciseProgram.load("vector-count", "solution/VectorCount.java", classes);
    assertThat(call(program, "occurrences", new int[] {6, 10, 6, 2, 1, 4, 0, 6, 3, 1}, 6))
        .isEqualTo(3);
  }

  private static Object call(Class<?> program, String name, Object... arguments)
      throws ReflectiveOperationException {
    Method method =
        Arrays.stream(program.getDeclaredMethods())
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow();
    method.setAccessible(true);
    return method.invoke(null, arguments);
  }
}
