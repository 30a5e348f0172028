package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
  private static final String LARGER = larger("a > b ? a : b");
  private static final String GENERATOR =
      """
      #include <stdio.h>
      #include <stdlib.h>
      int main(int argc, char **argv) {
        int seed = atoi(argv[1]);
        printf("%d %d\\n", 100 + seed * 37 % 101, 100 + seed * 73 % 101);
      }
      """;

  @TempDir private Path folder;

  private static String larger(String expression) {
    return "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n  printf(\"%d\\n\", "
        + expression
        + ");\n}\n";
  }

  private Cli exercise(String reference) {
    return Cli.in(folder)
        .write("max/exercise.yaml", "format: 1\n")
        .write("max/solution/max.c", reference)
        .write("max/generator/generator.c", GENERATOR)
        .write("max/tests/all/first.in", "5 3\n")
        .write("max/tests/all/same-again.in", "6 2\n");
  }

  private static JsonNode audit(Cli cli, String... args) throws IOException {
    Cli.Result result =
        cli.run(
            Stream.concat(Stream.of("audit", "max", "--json", "--inputs=8"), Stream.of(args))
                .toArray(String[]::new));
    assertThat(result.exit()).as(result.err()).isZero();
    return new ObjectMapper().readTree(result.out());
  }

  private List<Path> tests() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("max/tests/all"))) {
      return files.toList();
    }
  }

  @Test
  void listsSurvivorsAndIdleTestsAndWritesNothing() throws IOException {
    Cli.Result result = exercise(LARGER).run("audit", "max", "--inputs=8");
    assertThat(result.out())
        .contains(
            "max.c:5:20  `>` → `>=`  (boundary)",
            "No generated input killed it",
            "3 of 4 mutants killed (75.0%)")
        .containsPattern("Tests that add nothing\n  all/same-again\n");
    assertThat(result.err()).contains("mutants: 4/4");
    assertThat(tests()).hasSize(2);
  }

  @Test
  void addsAShrunkInputThatKillsASurvivorWithItsBatchsSettings() throws IOException {
    Cli cli =
        exercise(larger("a > b ? a : b + 0"))
            .write(
                "max/exercise.yaml",
                "format: 1\ngroups:\n  all:\n    generate: [{count: 1, seed: 2, env: {MODE: '007'}}]\n");
    JsonNode before = audit(cli, "--add");
    assertThat(before.get("added")).hasSize(1);
    String added = before.at("/added/0").asText();
    assertThat(cli.read(added)).matches("\\d \\d\n");
    assertThat(cli.read(added.replace(".in", ".yaml"))).isEqualTo("env: {MODE: '007'}\n");
    assertThat(audit(cli).get("killed").asInt()).isEqualTo(before.get("killed").asInt() + 1);
  }

  @Test
  void provesAnAcceptedSubmissionWrong() throws IOException {
    Cli cli =
        exercise(LARGER)
            .write("class/right.c", larger("b > a ? b : a"))
            .write("class/always-first.c", larger("a"))
            .write("class/always-second.c", larger("b"));
    JsonNode cohort = audit(cli, "class").get("class");
    assertThat(cohort.get("full_marks").asInt()).isEqualTo(2);
    assertThat(cohort.get("differing").findValuesAsText("student")).containsExactly("always-first");
    assertThat(cohort.at("/differing/0/witness/input").asText()).matches("\\d \\d\\d?\n");
    assertThat(cohort.get("suspect_reference").isNull()).isTrue();
  }

  @Test
  void suspectsAReferenceThatMostOfTheClassContradicts() throws IOException {
    Cli cli =
        exercise(larger("a"))
            .write("class/right.c", larger("b > a ? b : a"))
            .write("class/also-right.c", LARGER)
            .write("class/always-first.c", larger("a"));
    assertThat(cli.run("audit", "max", "class", "--inputs=8", "--add").out())
        .contains("Suspect the reference", "2 of 3 submissions", "also-right, right");
    assertThat(tests()).hasSize(2);
  }

  @Test
  void countsTheBehaviourOfEveryVariantAndKillsALoop() throws IOException {
    Cli cli =
        Cli.in(folder)
            .write(
                "max/exercise.yaml",
                "format: 1\nlimits: {time: 60s}\nvariants: {plain: {}, loud: {reference-args: [x]}}\ngroups: {all: {}}\n")
            .write(
                "max/solution/max.py",
                "import sys\nn = int(input())\nwhile n:\n    n = int()\nprint('A' if 'x' in sys.argv and True else 'a')\n")
            .write("max/tests/all/1.in", "1\n");
    JsonNode result = audit(cli);
    assertThat(result.get("mutants").asInt()).isEqualTo(7);
    assertThat(result.get("killed").asInt()).isEqualTo(7);
  }

  @Test
  void playsAnInteractiveExerciseAgainstMutantsInCpp() throws IOException {
    Cli cli =
        Cli.in(folder)
            .write("max/exercise.yaml", "format: 1\ncompare: {mode: checker, interactive: true}\n")
            .write("max/solution/max.cpp", LARGER)
            .write(
                "max/checker/ask.py",
                "import sys\nprint('5 3', flush=True)\nsys.exit(42 if sys.stdin.readline() == '5\\n' else 43)\n")
            .write("max/tests/all/1.in", "\n");
    JsonNode result = audit(cli);
    assertThat(result.get("killed").asInt()).isEqualTo(3);
    assertThat(result.get("survivors").findValuesAsText("after")).containsExactly(">=");
    assertThat(result.at("/notes/0").asText()).contains("no generator");
  }

  @Test
  void leavesOutMutantsThatDoNotBuild() throws IOException {
    JsonNode result =
        audit(exercise(larger("sizeof(char[&a - &a + 1]) * a").replace("%d\\n", "%zu\\n")));
    assertThat(result.get("unbuilt").asInt()).isPositive();
    assertThat(result.get("mutants").asInt())
        .isEqualTo(result.get("killed").asInt() + result.get("survivors").size());
  }

  @Test
  void saysWhatTheBudgetLeftUntried() throws IOException {
    JsonNode result = audit(exercise(LARGER), "--budget=1ms");
    assertThat(result.get("untried").asInt()).isPositive();
    assertThat(result.get("survivors")).isEmpty();
    assertThat(result.get("idle_tests")).isEmpty();
  }

  @Test
  void refusesAnExerciseWithoutAReference() {
    Cli.Result result =
        Cli.in(folder).write("plain/1.in", "1\n").write("plain/1.out", "1\n").run("audit", "plain");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("needs the reference", "--reference");
  }
}
