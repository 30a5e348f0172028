package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.exercise.pack.Bundle;
import arbitro.grading.Battery;
import arbitro.model.Blob;
import arbitro.model.Lang;
import arbitro.model.spec.Exercise;
import arbitro.testing.Cli;
import arbitro.testing.Sums;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kits and autograders, unpacked away from the exercise and run by their own scripts. */
class PackTest {
  private static final String GROUPS =
      "groups: {small: {points: 4, visible: true}, large: {points: 6}}\n";

  @TempDir Path home;

  private static List<String> unzip(Path zip, Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
      for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(archive.getInputStream(entry), file);
        assertThat(file.toFile().setExecutable((entry.getUnixMode() & 0b001_000_000) != 0))
            .isTrue();
        names.add(entry.getName());
      }
    }
    return names;
  }

  private static Cli.Result script(Cli cli, Path script) throws IOException, InterruptedException {
    ProcessBuilder builder = cli.process().command(script.toString()).redirectErrorStream(true);
    builder
        .environment()
        .merge(
            "PATH",
            System.getProperty("java.home") + "/bin",
            (path, java) -> java + File.pathSeparator + path);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli.Result(process.waitFor(), output, "");
  }

  /**
   * Unpacks a kit without its copy of the judge, which takes a second to make, and gives its
   * exercise.
   */
  private String kitOf(Path exercise) throws IOException {
    Context context =
        Cli.in(home).context(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
    JudgeOptions options = new JudgeOptions();
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      Exercise prepared = Battery.prepare(bench.evaluator(options.load(exercise))).exercise();
      Bundle.forStudents(prepared, Blob.EMPTY, Lang.EN).files().writeTo(home.resolve("kit"));
      return "kit/" + prepared.name() + "/exercise";
    }
  }

  @Test
  void aKitChecksAProgramThatLiesInIt() throws Exception {
    Cli cli =
        Sums.exercise(home, GROUPS)
            .write("sum/statement.md", "![](sum.png)")
            .write("sum/sum.png", "picture")
            .write("sum/notes.md", "private");
    assertThat(cli.run("pack", "sum", "--for", "students", "--lang", "it", "-o", "kit.zip").out())
        .contains("2 of the 3 tests");
    assertThat(unzip(home.resolve("kit.zip"), home.resolve("my work")))
        .map(name -> name.substring("sum/".length()))
        .containsExactlyInAnyOrder(
            "README.txt",
            "arbitro.jar",
            "check",
            "check.cmd",
            "statement.md",
            "sum.png",
            "exercise/exercise.yaml",
            "exercise/tests/small/1.in",
            "exercise/tests/small/1.out",
            "exercise/tests/small/2.in",
            "exercise/tests/small/2.out");
    Cli student = Cli.in(home.resolve("my work/sum")).write("main.c", Sums.RIGHT);
    Cli.Result result = script(student, student.folder().resolve("check"));
    assertThat(result.out()).contains("Punteggio: 4.00 / 4.00");
    assertThat(result.exit()).isZero();
    assertThat(student.read("check.cmd")).contains("--lang it %*\r\n");
  }

  @Test
  void aPlainFolderMakesAKit() throws IOException {
    Cli cli =
        Cli.in(home)
            .write("tests/a/1.in", "1 2\n")
            .write("tests/a/1.out", "3\n")
            .write("main.c", Sums.RIGHT);
    assertThat(cli.run("check", kitOf(home.resolve("tests")), "main.c").out())
        .contains("1.00 / 1.00");
  }

  static Stream<Path> bundled() {
    return Locations.foldersIn(Cli.PROJECT.resolve("reference")).stream();
  }

  /** An example student with full marks, who runs faster than a reference in Java; or else that. */
  private static Path rightProgram(Path exercise) {
    String name = exercise.getFileName().toString();
    Path examples = Cli.PROJECT.resolve("submissions").resolve(name);
    if (!Files.exists(examples)) {
      return exercise.resolve("solution");
    }
    return Cli.in(Cli.PROJECT).csv("reports/" + name + "/grades.csv").stream()
        .filter(row -> row.get("percent").equals("100.00"))
        .map(row -> examples.resolve(row.get("student")))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void everyBundledKitPassesARightProgram(Path exercise) throws IOException {
    Cli.Result result =
        Cli.in(home).run("check", kitOf(exercise), rightProgram(exercise).toString());
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
  }

  @Test
  void aJunitGroupNeedsNoReferenceInAKit() throws IOException {
    Cli cli =
        Cli.in(home)
            .write(
                "unit/exercise.yaml", "format: 1\ngroups: {api: {junit: TwiceTest, visible: true}}")
            .write(
                "unit/solution/Twice.java",
                "class Twice { static int of(int n) { return 2 * n; } }")
            .write(
                "unit/tests/api/TwiceTest.java",
                """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import org.junit.jupiter.api.Test;
                class TwiceTest {
                  @Test void two() { assertEquals(4, Twice.of(2)); }
                  @Test void three() { assertEquals(6, Twice.of(3)); }
                }
                """)
            .write("Twice.java", "class Twice { static int of(int n) { return n * n; } }");
    assertThat(cli.run("check", kitOf(home.resolve("unit")), "Twice.java").out())
        .contains("1.00 / 2.00");
  }

  @Test
  void anAutograderRunsInGradescopesFolders() throws Exception {
    Cli cli = Sums.exercise(home, GROUPS);
    assertThat(cli.run("pack", "sum", "--for", "gradescope", "-o", "auto.zip").exit()).isZero();
    Path root = home.resolve("autograder");
    assertThat(unzip(home.resolve("auto.zip"), root.resolve("source")))
        .contains("setup.sh", "run_autograder")
        .noneMatch(name -> name.contains("solution"));
    Files.copy(
        root.resolve("source/run_autograder"),
        root.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Files.createDirectory(root.resolve("results"));
    cli.write(
        "autograder/submission/main.c", Sums.program("printf(\"%d\\n\", a == 1 ? a + b : 0);"));

    Cli.Result run = script(cli, root.resolve("run_autograder"));

    assertThat(run.exit()).as(run.out()).isZero();
    String text = cli.read("autograder/results/results.json");
    JsonNode results = new ObjectMapper().readTree(text);
    assertThat(results.get("score").asDouble()).isEqualTo(2);
    assertThat(results.get("tests"))
        .map(
            test ->
                Stream.of("name", "score", "max_score", "status", "visibility")
                    .map(key -> test.path(key).asText("-"))
                    .collect(Collectors.joining(" ")))
        .startsWith(
            "small/1 2.0 2.0 passed visible",
            "small/2 0.0 2.0 failed visible",
            "large/1 0.0 6.0 failed after_published");
    assertThat(results.at("/tests/1/output").asText()).contains("3 4");
    assertThat(text).doesNotContain("2345", "3345");
  }

  @Test
  void aJudgeErrorGivesGradescopeNoScoreAndAnUnreadableUploadItsReason() throws IOException {
    Cli cli =
        Cli.in(home)
            .write("ex/exercise.yaml", "format: 1\ncompare: checker")
            .write("ex/tests/a/1.in", "1 2\n")
            .write("ex/checker/check.py", "raise SystemExit(7)")
            .write("right/main.c", Sums.RIGHT)
            .write("rar/work.rar", "Rar!...");
    assertThat(cli.run("autograde", "ex", "right", "-o", "results.json").exit()).isEqualTo(3);
    assertThat(home.resolve("results.json")).doesNotExist();
    assertThat(cli.run("autograde", "ex", "rar", "-o", "results.json").exit()).isZero();
    assertThat(new ObjectMapper().readTree(cli.read("results.json")).get("output").asText())
        .contains("work.rar is a RAR archive");
  }
}
