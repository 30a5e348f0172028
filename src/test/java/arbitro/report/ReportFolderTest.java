package arbitro.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.store.Replacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ReportFolderTest {
  @TempDir Path reports;

  @Test
  void writesEveryReportAndNothingBesideTheFolder() throws IOException {
    ReportFolder.write(
        folder(),
        Samples.of(Samples.correct("correct")),
        FileTree.of("lms/grades.csv", Blob.of("x")));
    assertThat(names(reports)).containsExactly("sum");
    assertThat(names(folder()))
        .contains("grades.csv", "tests.csv", "results.json", "junit.xml", "index.html");
    assertThat(names(folder().resolve("students"))).containsExactly("correct.html");
    assertThat(folder().resolve("review/correct.html"))
        .content(UTF_8)
        .contains("#include &lt;stdio.h&gt;");
    assertThat(folder().resolve("lms/grades.csv")).hasContent("x");
  }

  @Test
  void staleFilesGoAndOthersStay() throws IOException {
    ReportFolder.write(
        folder(), Samples.of(Samples.correct("gone")), FileTree.of("lms/grades.csv", Blob.of("x")));
    FileTree.of(
            Map.of(
                "similarity.csv",
                Blob.of("1"),
                "students/mine.html",
                Blob.of("2"),
                "notes/deep/a.txt",
                Blob.of("3")))
        .writeTo(folder());
    ReportFolder.write(folder(), Samples.of(Samples.correct("new")), FileTree.EMPTY);
    assertThat(names(folder().resolve("students"))).containsExactly("mine.html", "new.html");
    assertThat(names(folder())).contains("similarity.csv").doesNotContain("lms");
    assertThat(folder().resolve("notes/deep/a.txt")).hasContent("3");
  }

  @Test
  void aFailedWriteLeavesTheEarlierReport() throws IOException {
    Results earlier = Samples.mixed();
    ReportFolder.write(folder(), earlier, FileTree.EMPTY);
    assertThatThrownBy(
            () ->
                Replacement.ofFolder(
                    folder(),
                    draft -> {
                      draft.write("grades.csv", new byte[1]);
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("No space left");
    assertThat(ReportFolder.read(folder())).contains(earlier);
    assertThat(folder().resolve("grades.csv")).content().startsWith("exercise,");
    assertThat(names(reports)).containsExactly("sum");
  }

  @Test
  void aKillBetweenTheTwoRenamesIsUndone() throws IOException {
    ReportFolder.write(folder(), Samples.mixed(), FileTree.EMPTY);
    Files.move(folder(), reports.resolve(".sum.arbitro-old"));
    FileTree.of(
            Map.of(
                ".sum.arbitro-new/students/half.html", Blob.EMPTY, ".sum.arbitro-lock", Blob.EMPTY))
        .writeTo(reports);
    assertThat(ReportFolder.read(folder())).contains(Samples.mixed());
    assertThat(names(reports)).containsExactly("sum");
  }

  @Test
  void aKillAfterTheSwapLosesNoFileOfTheUser() throws IOException {
    ReportFolder.write(
        reports.resolve("first"), Samples.of(Samples.correct("gone")), FileTree.EMPTY);
    ReportFolder.write(folder(), Samples.of(Samples.correct("new")), FileTree.EMPTY);
    Files.writeString(reports.resolve("first/mine.txt"), "mine");
    Files.move(reports.resolve("first"), reports.resolve(".sum.arbitro-old"));
    ReportFolder.write(folder(), Samples.of(Samples.correct("new")), FileTree.EMPTY);
    assertThat(folder().resolve("mine.txt")).hasContent("mine");
    assertThat(names(folder().resolve("students"))).containsExactly("new.html");
    assertThat(names(reports)).containsExactly("sum");
  }

  @Test
  void writersAtOnceNeverMixTheirReports() throws IOException {
    IntStream.range(0, 6)
        .parallel()
        .forEach(
            i ->
                ReportFolder.write(folder(), Samples.of(Samples.correct("s" + i)), FileTree.EMPTY));
    String winner = ReportFolder.read(folder()).orElseThrow().students().get(0).student().id();
    assertThat(names(folder().resolve("students"))).containsExactly(winner + ".html");
    assertThat(folder().resolve("grades.csv")).content().contains("sum," + winner + ",");
  }

  @Test
  void aLinkedFolderStaysLinkedAndPrivate() throws IOException {
    Path real =
        Files.createDirectory(
            reports.resolve("real"),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    Files.createSymbolicLink(folder(), real);
    ReportFolder.write(folder(), Samples.mixed(), FileTree.EMPTY);
    assertThat(folder()).isSymbolicLink();
    assertThat(real.resolve("grades.csv")).exists();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rwx------");
  }

  @Test
  void aFileInTheWayIsTheUsersMistake() throws IOException {
    Files.writeString(folder(), "mine");
    for (Path target :
        List.of(folder(), folder().resolve("below"), folder().resolve("far/below"))) {
      assertThatThrownBy(() -> ReportFolder.write(target, Samples.mixed(), FileTree.EMPTY))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("-o");
    }
    assertThat(folder()).hasContent("mine");
  }

  @Test
  void everyIdGetsItsOwnPageInsideTheFolder() throws IOException {
    List<String> ids =
        List.of(
            "Two Words",
            "two words",
            "../up",
            "a/b",
            "a_b",
            "CON",
            ".",
            "x".repeat(300),
            "q?#%",
            "line\nbreak");
    ReportFolder.write(
        folder(),
        Samples.of(ids.stream().map(Samples::correct).toArray(StudentResult[]::new)),
        FileTree.EMPTY);
    List<String> pages = names(folder().resolve("students"));
    assertThat(pages)
        .hasSameSizeAs(ids)
        .contains("Two Words.html", "a_b.html")
        .allMatch(name -> name.matches("[\\w ~-]+\\.html"));
    assertThat(pages.stream().map(name -> name.toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates()
        .doesNotContain("con.html");
  }

  @Test
  void junitXmlIsWellFormedAndCountsEveryEnding() throws Exception {
    ReportFolder.write(folder(), Samples.mixed(), FileTree.EMPTY);
    Element root =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder().resolve("junit.xml").toFile())
            .getDocumentElement();
    Map.of("tests", "testcase", "failures", "failure", "errors", "error", "skipped", "skipped")
        .forEach(
            (count, element) ->
                assertThat(root.getAttribute(count))
                    .isEqualTo("" + root.getElementsByTagName(element).getLength()));
    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(root::getAttribute))
        .containsExactly("20", "9", "2", "1");
  }

  private Path folder() {
    return reports.resolve("sum");
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
  }
}
