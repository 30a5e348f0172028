package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WumpusTest {
  private static final String EXERCISE = "wumpus";

  private static ExampleClass examples;
  private static Class<?> validator;

  @BeforeAll
  static void gradeTheExampleClass(@TempDir Path folder) throws Exception {
    examples = ExampleClass.graded(EXERCISE, folder);
    validator = ExerciseProgram.load(EXERCISE, "validator/ScriptValidator.java", folder);
  }

  @Test
  void verifies() {
    ExampleClass.assertVerifies(EXERCISE);
  }

  @Test
  void theCommittedGradesAreTrue() {
    examples.assertGradesAreTheCommittedOnes();
  }

  @Test
  void theReferencePlaysTheHandoutsExample(@TempDir Path folder) throws Exception {
    Class<?> wumpus = ExerciseProgram.load(EXERCISE, "solution/Wumpus.java", folder);
    Object game =
        wumpus.getConstructor(int.class, int.class, int.class, int.class).newInstance(3, 5, 0, 2);
    Method move = wumpus.getMethod("move", int.class, int.class);
    move.invoke(game, 1, 2);
    move.invoke(game, 1, 1);
    move.invoke(game, 1, 0);
    assertThat(game).hasToString("Creatura: 8\n- * - * *\nC - - * *\n* * * * *\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"raw-arrays", "dev-cpp", "vector-in-header"})
  void rightProgramsGetFullMarksAndNoFlag(String student) {
    assertThat(examples.row(student)).containsEntry("score", "30.00").containsEntry("flags", "");
  }

  @ParameterizedTest
  @CsvSource({
    "no-copy-constructor, copy, memory of its own",
    "self-assignment, assign, before you free the old cells",
    "commented-crop, crop, but not defined",
    "java-without-crop, crop, Wumpus.crop",
    "no-destructor, destructor, never frees",
    "exits-on-illegal-move, errors, the game goes on"
  })
  void aFaultCostsItsOwnGroupAndIsNamed(String student, String group, String feedback) {
    assertThat(examples.failedGroups(student)).isEqualTo(group);
    assertThat(examples.page(student)).contains(feedback);
  }

  @Test
  void carryingOutAnIllegalMoveFailsTheGate() {
    assertThat(examples.row("diagonal-moves"))
        .containsEntry("status", "gate-failed")
        .containsEntry("score", "0.00")
        .containsEntry("group:crop", "3.00");
  }

  @Test
  void aDefinitionInACommentIsFlagged() {
    assertThat(examples.row("commented-crop")).containsEntry("flags", "commented-code");
  }

  @Test
  void anUnfinishedClassEarnsWhatWorks(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        "wumpus/compito.h",
        folder,
        new Variation("copy-undefined", " { copy(p); }", ";", "copy", "but not defined"),
        new Variation(
            "assign-missing", "void operator=(", "void unused(", "assign", "memory of its own"),
        new Variation(
            "crop-does-not-link",
            "return corner;",
            "void absent(); absent(); return corner;",
            "crop",
            "absent"),
        new Variation(
            "destructor-crashes",
            "{ delete[] cells; }",
            "{ delete[] cells; cells[0] = 0; }",
            "destructor",
            "already freed"));
  }

  @Test
  void badHandlingOfErrorsCostsOneGroup(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        "wumpus/compito.h",
        folder,
        new Variation(
            "asserts-moves", "if (!legal) return;", "assert(legal);", "errors", "the game goes on"),
        new Variation("any-k", " || k > n || k > m", "", "crop", "reads outside"),
        new Variation(
            "half-built",
            "throw 1;",
            "{ std::cout << 1; n = m = 1; return; }",
            "errors",
            "cannot be used"));
  }

  @ParameterizedTest
  @CsvSource({
    "new p 2 3 0 0/move p 0 1/illegal p 1 0/crop q p 2/move q 1 0/assign p q/move p 1 1, true",
    "new p 1 1 0 0/copy q p/destroy p/new p 2 2 1 1/bad-move q 0 0 -1 0, true",
    "new p 2 3 0 0/bad-crop p 3, true",
    "bad-new 0 3 0 0, true",
    "'', false",
    "print p, false",
    "new p 2 2 2 0, false",
    "new p 101 2 0 0, false",
    "new p 2 2 0, false",
    "new p 2 2 0 0/new p 2 2 0 0, false",
    "new p 2 2 0 0/move p 1 1, false",
    "new p 2 2 0 0/illegal p 0 1, false",
    "new p 2 3 0 0/crop q p 3, false",
    "new p 2 2 0 0/destroy p/print p, false",
    "new p 2 2 0 0/bad-move p 1 1/print p, false",
    "bad-new 2 2 1 1, false"
  })
  void theValidatorFollowsTheStatement(String script, boolean valid) throws Exception {
    assertThat(ExerciseProgram.accepts(validator, script.replace('/', '\n'))).isEqualTo(valid);
  }
}
