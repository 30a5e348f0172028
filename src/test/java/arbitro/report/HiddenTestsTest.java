package arbitro.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Lang;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.json.CheckJson;
import arbitro.report.markup.StudentPage;
import arbitro.report.terminal.CheckReport;
import arbitro.report.terminal.Style;
import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Everything that reaches a student keeps a hidden test's secrets. */
class HiddenTestsTest {
  private static final Style PLAIN = new Style(false, 80);

  static Stream<StudentResult> students() {
    return Stream.of(
        Samples.wrong("a", "8\n"),
        Samples.uncompiled("a", false),
        Samples.struck("a"),
        Samples.late("a", ""));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("students")
  void nothingOfThemIsShown(StudentResult student) {
    assertThat(everythingShown(Samples.of(student)))
        .allSatisfy(text -> assertThat(text).doesNotContain("SECRET", "987654"));
  }

  @Test
  void nameVerdictAndPointsAreShown() {
    List<String> shown = everythingShown(Samples.of(Samples.wrong("a", "8\n")));
    assertThat(shown)
        .allSatisfy(
            text ->
                assertThat(text).containsPattern("(?s)closed/edge.*wrong.answer.*0\\.00.*6\\.00"));
  }

  @Test
  void revealShowsThemButNeverTheFlags() {
    RunInfo reveal = Samples.run(Lang.EN, true);
    assertThat(
            everythingShown(
                new Results(Samples.EXERCISE, reveal, List.of(Samples.wrong("a", "8\n")))))
        .allMatch(text -> text.contains("SECRET-message"));
    assertThat(
            everythingShown(
                new Results(Samples.EXERCISE, reveal, List.of(Samples.uncompiled("a", false)))))
        .allMatch(text -> text.contains("SECRET-driver.c"));
    assertThat(
            everythingShown(new Results(Samples.EXERCISE, reveal, List.of(Samples.late("a", "")))))
        .noneMatch(text -> text.contains("SECRET-flag"));
  }

  @Test
  void aFaultOfTheMachineIsToldToItsOwnerOnly() {
    Results results = Samples.of(Samples.ungraded("a", Status.JUDGE_ERROR, "install gcc"));
    assertThat(CheckReport.render(results, PLAIN)).contains("No score", "install gcc");
    assertThat(page(results)).contains("not of your program").doesNotContain("install gcc");
  }

  @Test
  void aFaultThatStrikesEveryHiddenTestAlikeIsToldInCheck(@TempDir Path folder) {
    Cli cli =
        Sums.exercise(
                folder,
                "toolchains: {foo: {suffixes: [.foo], run: [no-such-foo], install: get Foo}}\n")
            .write("a.foo", "x");
    assertThat(cli.run("check", "sum", "a.foo").out()).containsIgnoringWhitespaces("get Foo");
    assertThat(CheckReport.render(Samples.of(Samples.struck("a")), PLAIN)).contains("--reveal");
  }

  @Test
  void aPageHasNothingOfOtherStudentsAndLoadsNothing() {
    String page =
        page(Samples.of(Samples.wrong("a", "8\n"), Samples.wrong("neighbour", "99999\n")));
    assertThat(page)
        .doesNotContain("neighbour", "99999", "<script", "<link", "src=", "url(")
        .doesNotContainPattern("href=\"[^#]");
  }

  private static List<String> everythingShown(Results results) {
    return List.of(CheckReport.render(results, PLAIN), CheckJson.of(results), page(results));
  }

  private static String page(Results results) {
    return new String(StudentPage.render(results, results.students().get(0)), UTF_8);
  }
}
