package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Formula1Test {
  private static final String EXERCISE = "formula1";
  private static final Path FOLDER = ExampleClass.reference(EXERCISE);
  private static final String LOOP_END = "while (left > 0 && !won);";

  private static ExampleClass examples;
  private static Class<?> validator;

  @BeforeAll
  static void gradeTheExampleClass(@TempDir Path folder) throws Exception {
    examples = ExampleClass.graded(EXERCISE, folder);
    validator = ExerciseProgram.load(EXERCISE, "validator/RaceValidator.java", folder);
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
  void theReferencePlaysTheHandoutsExample() {
    Cli.Result race = Cli.in(Cli.PROJECT).typing("3 37 8\nABC\n369\n369\n6\n").run("run", EXERCISE);
    List<String> lines = race.out().lines().toList();
    List<String> cars = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      Matcher car = Pattern.compile("[A-Z]").matcher(lines.get(line));
      while (car.find()) {
        cars.add(
            "frame %d: %s %d %d".formatted(line / 25, car.group(), car.start(), 24 - line % 25));
      }
    }
    assertThat(lines).hasSize(4 * 25);
    assertThat(cars)
        .containsExactly(
            "frame 0: C 37 8",
            "frame 1: C 38 9",
            "frame 1: B 38 8",
            "frame 1: A 38 7",
            "frame 2: B 40 8",
            "frame 3: B 43 8");
  }

  @Test
  void everyTrackIsTheSameInBothFilesAndHasASizeOfItsOwn() throws IOException {
    List<Path> tracks = new ArrayList<>(List.of(FOLDER.resolve("provided")));
    try (Stream<Path> others = Files.list(FOLDER.resolve("tracks"))) {
      others.forEach(tracks::add);
    }
    Set<String> sizes = new HashSet<>();
    Set<String> helpers = new HashSet<>();
    for (Path track : tracks) {
      List<String> rows = Files.readAllLines(track.resolve("pista.txt"));
      String header = Files.readString(track.resolve("pista.h"));
      assertThat(rowsOf(header)).as("%s", track).isEqualTo(rows).hasSizeLessThanOrEqualTo(25);
      assertThat(rows)
          .allMatch(row -> row.length() == rows.get(0).length() && row.matches("[ #|@]{1,80}"));
      sizes.add(rows.size() + "x" + rows.get(0).length());
      helpers.add(header.substring(header.indexOf("int delta")));
    }
    assertThat(sizes).hasSameSizeAs(tracks).hasSizeGreaterThanOrEqualTo(5);
    assertThat(helpers).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "plain-malloc, normal",
    "dev-cpp, normal",
    "cpp-class, normal",
    "optional-linked-list, optional"
  })
  void rightProgramsGetFullMarksInTheirOwnVariant(String student, String variant) {
    assertThat(examples.row(student))
        .containsEntry("score", "30.00")
        .containsEntry("variant", variant);
  }

  @ParameterizedTest
  @CsvSource({
    "crashed-car-reads-move, normal, crashes races, reads no move",
    "java-rounds-down, optional, crashes races, rounded towards zero",
    "no-bounds-check, normal, bounds races, main.c",
    "ignores-tyres, normal, finish races, are the finish",
    "first-car-on-top, normal, overlap races, show the last",
    "no-struct, normal, records, with a struct"
  })
  void aFaultCostsItsOwnGroupAndKeepsTheVariant(
      String student, String variant, String groups, String feedback) {
    assertThat(examples.failedGroups(student)).isEqualTo(groups);
    assertThat(examples.row(student)).containsEntry("variant", variant);
    assertThat(examples.page(student)).contains(feedback);
  }

  @Test
  void readingOffTheGridIsAMemoryError() {
    assertThat(examples.result("no-bounds-check", "bounds/bottom"))
        .containsEntry("verdict", "memory-error");
  }

  @Test
  void pastingFromTheHeaderIsExplained() {
    assertThat(examples.row("pasted-leggimossa")).containsEntry("status", "compile-error");
    assertThat(examples.page("pasted-leggimossa")).contains("delete your own copy");
  }

  @Test
  void smallFaultsCostTheirOwnGroup(@TempDir Path folder) {
    Variation.assertCosts(
        EXERCISE,
        "formula1/plain.c",
        folder,
        new Variation(
            "reads-any-character",
            "int key = leggiMossa();",
            "char key = 'q'; scanf(\" %c\", &key); if (key != 'q' && (key < '1' || key > '9')) key = '5';",
            "driving races",
            "is skipped"),
        new Variation(
            "starts-inside-a-wall",
            "cell(x, y) == '#'}",
            "y < 0 || x >= (int) strlen(therace[0])}",
            "crashes",
            "one frame without cars"),
        new Variation(
            "frame-after-last-crash",
            LOOP_END,
            LOOP_END + "if (!won && cell(x, y) != '#') show(cars, n);",
            "crashes races",
            "no further frame"),
        new Variation(
            "start-wins",
            "if (c->out) continue;",
            "if (c->out) continue; if (cell(x, y) == '|') return 0;",
            "finish",
            "only a move can win"),
        new Variation(
            "fixed-array",
            "*cars = malloc(n * sizeof *cars);",
            "cars[100]; /* no malloc(n) */",
            "records",
            "Allocate the cars"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 0 0 A; true",
        "2 -5 900 A B anything 5q; true",
        "1 2 3 ABC66; true",
        "0 1 1 A; false",
        "3 1 1 AB 5C; false",
        "1 1 1 a; false",
        "1 1 1A; false",
        "1 08 1 A; false",
        "1 1 A; false",
        "99999999999 1 1 A; false"
      })
  void theValidatorFollowsTheStatement(String input, boolean valid) throws Exception {
    assertThat(ExerciseProgram.accepts(validator, input)).isEqualTo(valid);
  }

  /** The rows of a header, in the order in which {@code therace} lists them. */
  private static List<String> rowsOf(String header) {
    Map<String, String> byName =
        Pattern.compile("(therace_\\d+)\\[] = \"(.*)\"")
            .matcher(header)
            .results()
            .collect(Collectors.toMap(row -> row.group(1), row -> row.group(2)));
    return Pattern.compile("(therace_\\d+),")
        .matcher(header)
        .results()
        .map(name -> byName.get(name.group(1)))
        .toList();
  }
}
