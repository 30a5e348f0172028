package arbitro.bundled;

import static arbitro.bundled.Variation.style;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MasterMindTest {
  private static final String EXERCISE = "mastermind";
  private static final String PROGRAM = "mastermind/plain.c";
  private static final String SEED = "srand(time(NULL));";
  private static final String DRAW = "s[i] = rand() % 10;";
  private static final String PROMPT = "\"Tentativo n. %d\\n\", k";
  private static final String COUNTS = "\"%d %d\\n\", c, m";
  private static final String END = "return 0;";

  private static ExampleClass examples;

  @BeforeAll
  static void gradeTheExampleClass(@TempDir Path folder) {
    examples = ExampleClass.graded(EXERCISE, folder);
  }

  @Test
  void verifies() {
    ExampleClass.assertVerifies(EXERCISE);
  }

  @Test
  void theCommittedGradesAreTrue() {
    examples.assertGradesAreTheCommittedOnes();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"one-digit-scanf", "borland-habits", "cpp-distinct-digits", "java-strings"})
  void rightProgramsGetFullMarks(String student) {
    assertThat(examples.row(student)).containsEntry("score", "30.00");
  }

  @Test
  void pythonMayPromptThroughInputAndPauseAtTheEnd() {
    Cli.Result result =
        Cli.in(Cli.PROJECT)
            .run(
                "check",
                EXERCISE,
                "src/test/fixtures/mastermind/python-strings",
                "--test",
                "dialogue");

    assertThat(result.exit()).as(result.out()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "board-game-rule, repeats, follows the board game",
    "counts-every-occurrence, answers, once for each time that it occurs",
    "swapped-counts, answers repeats, The two counts are swapped",
    "counts-from-zero, dialogue, 'Attempts are numbered 1, 2, 3'",
    "starts-another-game, dialogue, asks for another guess after 4 0",
    "overflowing-formula, secret, N*(rand()-1)/RAND_MAX overflows",
    "never-draws-nine, secret, 'no secret held these digits: 9.'",
    "no-arrays, arrays, in two arrays"
  })
  void aFaultCostsItsOwnGroupAndIsNamed(String student, String groups, String feedback) {
    assertThat(examples.failedGroups(student)).isEqualTo(groups);
    assertThat(examples.page(student)).contains(feedback);
  }

  @Test
  void aFailureShowsTheGameAndWhatContradictsWhat() {
    assertThat(examples.page("counts-every-occurrence"))
        .containsPattern("The answers to attempts \\d+ and \\d+ contradict each other")
        .containsPattern("The secret that fits best is \\d{4}")
        .contains("Tentativo n. 10 9012");
  }

  @Test
  void stylesCostNothing(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        PROGRAM,
        folder,
        style("process-id", SEED, "srand(getpid());"),
        style("sample-game-in-banner", SEED, SEED + "puts(\"Tentativo n. 7\\n4 0\\nBravo!\");"),
        style("first-digit-not-zero", DRAW, "s[i] = i == 0 ? 1 + rand() % 9 : rand() % 10;"),
        style("bare-prompt", PROMPT, "\"Tentativo n. %d\", k"),
        style("coloured-crlf", COUNTS, "\"\\033[32m%d \\033[0m%d\\r\\n\", c, m"),
        style("reads-to-the-end", END, "while (getchar() != EOF); return 3;"));
  }

  @Test
  void faultsOfTheDialogueCostOnlyTheDialogue(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        PROGRAM,
        folder,
        new Variation(
            "other-prompt", PROMPT, "\"Inserisci 4 cifre: \"", "dialogue", "Before attempt 1"),
        new Variation(
            "labelled-counts",
            COUNTS,
            "\"Corrette: %d\\nSpostate: %d\\n\", c, m",
            "dialogue",
            "nothing else"),
        new Variation("no-newline", COUNTS, "\"%d%d\", c, m", "dialogue", "nothing else"),
        new Variation("one-attempt-short", "!\\n\", k", "!\\n\", k - 1", "dialogue", "After 4 0"),
        new Variation(
            "gives-up", "k++;", "if (++k > 10) return 0;", "dialogue", "no limit on attempts"),
        new Variation("crashes-at-the-end", END, "abort();", "dialogue", "abort"));
  }

  @Test
  void aPoorSecretCostsOnlyTheSecret(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        PROGRAM,
        folder,
        new Variation("unseeded", SEED, "", "secret", "the same in every game"),
        new Variation("the-handouts-1234", DRAW, "s[i] = i + 1;", "secret", "every game: 1234"),
        new Variation(
            "seeds-each-digit", DRAW, "{" + SEED + DRAW + "}", "secret", "not drawn one by one"),
        new Variation(
            "three-digits", DRAW, "s[i] = i == 0 ? 0 : rand() % 10;", "secret", "never changes"));
  }

  @Test
  void wrongCountsAreCaughtWhateverTheSecret(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        PROGRAM,
        folder,
        new Variation(
            "one-pair-forgotten",
            "g[i] == s[j]",
            "g[i] == s[j] && (i != 1 || j != 3)",
            "answers repeats",
            "fits best"),
        new Variation(
            "octal-guess",
            "for (i = 0; i < 4; i++) scanf(\"%1d\", &g[i]);",
            "scanf(\"%i\", &c); for (i = 3; i >= 0; i--, c /= 10) g[i] = c % 10;",
            "answers",
            "fits best"),
        new Variation("wins-with-three", "c != 4", "c < 3", "answers", "had not been guessed"),
        new Variation(
            "any-guess-wins", COUNTS, "\"%d 0\\n\", c = 4", "answers repeats secret", "sheer luck"),
        new Variation(
            "four-numbers",
            "%1d",
            "%d",
            "answers repeats dialogue secret",
            "waiting for more input"));
  }
}
