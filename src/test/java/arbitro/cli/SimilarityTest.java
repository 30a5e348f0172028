package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimilarityTest {
  private static final String TABLE = "reports/lab/similarity.csv";
  private static final String PAGE = "reports/lab/similarity.html";

  private static final String GCD =
      """
      int gcd(int a, int b) {
        while (b != 0) { int rest = a % b; a = b; b = rest; }
        return a < 0 ? -a : a;
      }
      """;
  private static final String MAIN =
      """
      int main(void) {
        int top, bottom;
        while (scanf("%d %d", &top, &bottom) == 2) {
          printf("<b>%d/%d\\n", top / gcd(top, bottom), bottom / gcd(top, bottom));
        }
      }
      """;
  private static final String DISGUISED =
      """
      #include <stdlib.h>
      int main(void)
      {
          int num, den; // my own work
          while (scanf("%i%i", &num, &den) == 2)
              printf("%d over %d\\n", num / mcd(num, den), den / mcd(num, den));
      }

      /* Euclid */
      int mcd(int x, int y)
      {
          while (y != 0)
          {
              int r = x % y;
              x = y;
              y = r;
          }
          return x < 0 ? -x : x;
      }
      """;
  private static final String HANDED_OUT =
      """
      int next_move(void) {
        int c = getchar();
        while (c != EOF && c != 'q' && (c < '1' || c > '9')) c = getchar();
        if (c == EOF) return 'q';
        return c;
      }
      """;

  private Cli cli;

  @BeforeEach
  void writeAnExercise(@TempDir Path folder) {
    cli =
        Cli.in(folder)
            .write("lab/exercise.yaml", "format: 1\n")
            .write("lab/tests/all/one.in", "")
            .write("lab/tests/all/one.out", "1\n");
  }

  /** A program that shares nothing with that of another seed. */
  private static String original(int seed) {
    return IntStream.range(100 * seed, 100 * seed + 20)
        .mapToObj(number -> "  n = n * " + number + " + 1;\n")
        .collect(Collectors.joining("", "int work() {\n", "}\n"));
  }

  private List<String> pairs(String... options) {
    Cli.Result result =
        cli.run(
            Stream.concat(Stream.of("similarity", "lab", "class"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.exit()).as(result.err()).isZero();
    return cli.read(TABLE).lines().skip(1).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 20})
  void aDisguisedCopyScoresOneInAClassOfAnySize(int others) {
    cli.write("class/source.c", GCD + MAIN).write("class/disguised.c", DISGUISED);
    IntStream.range(0, others).forEach(i -> cli.write("class/other-" + i + ".c", original(i)));
    assertThat(pairs()).containsExactly("disguised,source,1.000");
    assertThat(cli.read(TABLE)).startsWith("student_a,student_b,similarity\r\n");
  }

  @Test
  void threeCopiesInAClassOfFourAreNotTakenForCommonCode() {
    cli.write("class/a.c", GCD + MAIN)
        .write("class/b.c", MAIN + GCD)
        .write("class/c.c", DISGUISED)
        .write("class/d.c", original(1));
    assertThat(pairs()).containsExactly("a,b,1.000", "a,c,1.000", "b,c,1.000");
    assertThat(pairs("--top", "1")).containsExactly("a,b,1.000");
  }

  @Test
  void aPartialCopyRanksBelowAWholeOne() {
    cli.write("class/a.c", original(1) + GCD).write("class/b.c", original(2) + GCD);
    cli.write("class/y.c", original(3)).write("class/z.c", original(3));
    assertThat(pairs())
        .hasSize(2)
        .startsWith("y,z,1.000")
        .last()
        .asString()
        .matches("a,b,0\\.[12]\\d\\d");
  }

  @Test
  void whatMostOfTheClassSharesDoesNotCount() {
    IntStream.range(0, 6)
        .forEach(i -> cli.write("class/s" + i + ".c", original(i) + (i < 4 ? HANDED_OUT : "")));
    assertThat(pairs()).isEmpty();
    assertThat(cli.read(PAGE)).contains("No two submissions share anything");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lab/provided/c/moves.h", "lab/statement.md", "starter/start.c"})
  void pastedCodeThatWasHandedOutDoesNotCount(String where) {
    cli.write("class/a.c", HANDED_OUT + original(1)).write("class/b.c", original(2) + HANDED_OUT);
    assertThat(pairs()).hasSize(1);
    cli.write("starter/notes.txt", "Start here.");
    cli.write(
        where, where.endsWith(".md") ? "Use this:\n```c\n" + HANDED_OUT + "```\n" : HANDED_OUT);
    assertThat(pairs("--given", "starter")).isEmpty();
  }

  @Test
  void javaMethodsAndPythonFunctionsMayBeRenamedAndReordered() {
    String twice = "int twice(int n) { return n > 9 ? 2 * n + 1 : twice(n + 1) - 3; }\n";
    cli.write("class/java-a/A.java", "import java.util.*;\nclass A {\n" + GCD + twice + "}");
    cli.write(
        "class/java-b/B.java",
        "class B {\n" + twice.replace("twice", "f") + GCD.replace("rest", "r") + "}");
    String area = "def area(w, h):\n    return w * h if w > 0 and h > 0 else -1\n";
    String total = "def total(xs):\n    return sum(area(x, x + 1) for x in xs if x % 2 == 0)\n";
    cli.write("class/python-a.py", area + total + "print(total(range(int(input()))))\n");
    cli.write(
        "class/python-b.py",
        (total + "# mine\n" + area + "print(total(range(int(input()))))\n").replace("area", "f"));
    assertThat(pairs()).containsExactly("java-a,java-b,1.000", "python-a,python-b,1.000");
  }

  @Test
  void thePageQuotesBothSidesAsText() {
    cli.write("class/=source.c", GCD + MAIN).write("class/disguised.c", DISGUISED);
    assertThat(pairs()).containsExactly("'=source,disguised,1.000");
    assertThat(cli.read(PAGE))
        .contains(
            "=source.c, lines 1–3",
            "disguised.c, lines 10–18",
            "int mcd(int x, int y)",
            "&lt;b&gt;%d/%d")
        .doesNotContain("<b>%d");
  }

  @Test
  void workWithoutSourceIsNamedAndTheGradesStay() {
    cli.write("class/a.c", GCD + MAIN)
        .write("class/essay/essay.txt", "No code.")
        .write("reports/lab/grades.csv", "kept");
    Cli.Result result = cli.run("similarity", "lab", "class");
    assertThat(result.exit()).isZero();
    assertThat(result.out()).contains("1 submission compared");
    assertThat(result.err()).contains("essay: not compared");
    assertThat(cli.read("reports/lab/grades.csv")).isEqualTo("kept");
  }

  @Test
  void refusesAnEmptyList() {
    Cli.Result result = cli.run("similarity", "lab", "class", "--top", "0");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("--top must be 1 or more");
  }
}
