package arbitro.bundled;

import static arbitro.bundled.Variation.style;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorsTest {
  private static final String LIST = "printf(\"%d \", v[i]);";
  private static final String SIZE_CHECK =
      "if (n > 100) { printf(\"%d supera 100\\n\", n); return 1; }";
  private static final String ASK_AGAIN = "while (n < 1 || n > 100) scanf(\"%d\", &n);";

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"vector-max", "vector-count", "vector-sum", "vector-evens"})
  void verifies(String exercise) {
    ExampleClass.assertVerifies(exercise);
  }

  /** An exercise's folder can be copied on its own, so each of the two has these files. */
  @ParameterizedTest
  @ValueSource(strings = {"checker/Draw.java", "checker/TenNumbers.java"})
  void theTwoRandomExercisesReadOutputAlike(String file) {
    assertThat(ExampleClass.reference("vector-count").resolve(file))
        .hasSameBinaryContentAs(ExampleClass.reference("vector-max").resolve(file));
  }

  @Test
  void maximum() {
    assertCosts(
        "vector-max",
        style("one-to-a-line", LIST, "printf(\"%d\\n\", v[i]);"),
        style("numbered", LIST, "printf(\"Numero %d di 10: %d\\n\", i + 1, v[i]);"),
        style(
            "with-remarks",
            LIST,
            "printf(\"v[%d] = %d\\n\", i, v[i]); if (v[i] > 50) puts(\"oltre 50\");"),
        style("unseeded", "srand(time(NULL));", ""),
        new Variation("skips-the-last", "i <= 9", "i < 9", "maximum", "The largest of"),
        new Variation("skips-the-first", "max = v[0]", "max = 0", "maximum", "The largest of"),
        new Variation("up-to-999", "% 101", "% 1000", "numbers", "not all from 0 to 100"),
        new Variation(
            "overflowing-formula",
            "rand() % 101",
            "101 * (rand() - 1) / RAND_MAX",
            "numbers",
            "overflows"),
        new Variation(
            "hides-its-numbers", LIST, "", "numbers maximum", "must print its ten numbers"));
  }

  @Test
  void count() {
    assertCosts(
        "vector-count",
        style("indexed", LIST, "printf(\"[%d]=%d, \", i, v[i]);"),
        style("says-where", "n++;", "{ n++; printf(\"in posizione %d\\n\", i); }"),
        new Variation("skips-the-last", "i <= 9", "i < 9", "count", "The count of"),
        new Variation("stops-at-one", "n++;", "n = 1;", "count", "The count of"),
        new Variation("up-to-99", "% 11", "% 20", "numbers", "not all from 0 to 10"));
  }

  @Test
  void sum() {
    assertCosts(
        "vector-sum",
        style("asks-again", SIZE_CHECK, ASK_AGAIN),
        style("decimal", "%d\\n\", n, sum", "%.2f\\n\", n, (double) sum"),
        new Variation(
            "drops-negatives",
            "sum += v[i]",
            "sum += v[i] > 0 ? v[i] : 0",
            "sums too-many",
            "The sum is -16"),
        new Variation("refuses-100", "n > 100", "n >= 100", "full", "N = 100 must work"),
        new Variation("no-check", SIZE_CHECK, "", "too-many", "writes outside an array"),
        new Variation(
            "keeps-the-first-100",
            SIZE_CHECK,
            "if (n > 100) n = 100;",
            "too-many",
            "printed the sum"));
  }

  @Test
  void evens() {
    assertCosts(
        "vector-evens",
        style("from-zero", "v[i] = i + 1", "v[i] = i"),
        style("asks-again", SIZE_CHECK, ASK_AGAIN),
        new Variation(
            "zero-to-n",
            "%d:\\n\"",
            "%d:\\n0 \"",
            "evens full too-many",
            "Counting from 0 they are 0 2 4 6 8,"),
        new Variation("array-of-99", "v[100]", "v[99]", "full", "writes outside an array"),
        new Variation(
            "keeps-the-first-100",
            SIZE_CHECK,
            "if (n > 100) n = 100;",
            "too-many",
            "printed a list"));
  }

  private void assertCosts(String exercise, Variation... variations) {
    Variation.assertCosts(exercise, "vectors/" + exercise + ".c", folder, variations);
  }
}
