package arbitro.report.markup;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.FileTree;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.ReportFolder;
import arbitro.report.Samples;
import arbitro.report.view.PageNames;
import arbitro.testing.Tools;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages as a browser shows them, from files. */
class PagesTest {
  private static final String NAMES = "#class tbody th a";
  private static final String ODD_ID = "100% <b> #1";

  @TempDir static Path folder;
  private static @Nullable Browser started;

  private final Browser browser = Objects.requireNonNull(started);

  @BeforeAll
  static void start() throws IOException {
    Path driver = Tools.require("chromedriver");
    Path chromium = Tools.require("chromium");
    List<StudentResult> students = new ArrayList<>(Samples.mixed().students());
    students.add(Samples.late(ODD_ID, Samples.HOSTILE));
    students.add(
        Samples.showing(
            Samples.difference(
                "#A" + " ".repeat(77) + "#\n#\n", "# " + " ".repeat(77) + "#\n#\n", 1, false)));
    ReportFolder.write(
        folder.resolve("sum"),
        new Results(Samples.EXERCISE, Samples.RUN, students),
        FileTree.EMPTY);
    started = new Browser(driver);
    started.start(chromium, folder.resolve("profile"));
  }

  @AfterAll
  static void stop() throws InterruptedException {
    if (started != null) {
      started.quit();
    }
  }

  @BeforeEach
  void openTheClassPage() {
    browser.emulate(1200, "screen", "light");
    browser.open(folder.resolve("sum/index.html"));
  }

  @Test
  void theClassIsSeenAtAGlance() {
    assertThat(browser.texts(".histogram b"))
        .containsExactly("1", "0", "3", "0", "0", "0", "1", "0", "1", "0", "1");
    assertThat(browser.texts(".concerns a")).containsExactly("unlucky", "bad-zip", ODD_ID, ODD_ID);
    assertThat(browser.texts("#rates td.score")).containsExactly("37%", "87%", "42%");
    assertThat(browser.texts(".behaviour .size b")).containsExactly("3", "2", "1", "1", "1");
  }

  @Test
  void sortingMovesBothTablesAndKeepsNoScoreLast() {
    browser.click("#class th:nth-child(3) button");
    assertThat(browser.texts("#class td.score"))
        .containsExactly("0.00", "2.00", "2.00", "2.00", "6.50", "8.00", "10.00", "", "", "");
    browser.click("#class th:nth-child(3) button");
    assertThat(browser.texts("#class td.score"))
        .startsWith("10.00", "8.00")
        .endsWith("0.00", "", "", "");
    assertThat(browser.texts("#heat tbody th")).isEqualTo(browser.texts(NAMES));
  }

  @Test
  void filtersByTextStatusAndMistake() {
    browser.type("#search", "SEVERAL-mains");
    assertThat(browser.texts(NAMES)).containsExactly(ODD_ID);
    browser.click("#clear");
    browser.click("option[value=missing]");
    assertThat(browser.texts("#heat tbody th")).containsExactly("absent");
    browser.click(".behaviour + .behaviour [data-rows]");
    assertThat(browser.texts(NAMES)).containsExactly("off-by-one", "rounds-up");
  }

  @Test
  void theHeatMapLeadsToHiddenDiffsBuildErrorsAndTheSource() {
    browser.click("#heat a[href='review/off-by-one.html#t3']");
    assertThat(browser.texts(":target .pane samp"))
        .containsExactly("SECRET-expected", "SECRET-actual");
    assertThat(browser.texts(".source pre").get(1)).startsWith("#include <stdio.h>");
    browser.click("nav a");
    browser.click("#heat td a[href^='review/no-semicolon']");
    assertThat(browser.texts(":target pre")).containsExactly("main.c:3: error: expected ';'");
  }

  @Test
  void studentsTextStaysText() {
    browser.click(NAMES);
    assertThat(browser.texts("header > p").get(0))
        .startsWith("<script>")
        .endsWith("␛[2J<U+202E> (" + ODD_ID + ")");
    for (String page : List.of("index.html", "students/hostile.html", "review/hostile.html")) {
      browser.open(folder.resolve("sum").resolve(page));
      assertThat(browser.texts("main").get(0))
          .contains("<script>document.title='owned'</script>")
          .doesNotContain("\u202e");
      assertThat(browser.evaluate("document.querySelectorAll('main script').length").asInt())
          .isZero();
    }
  }

  @Test
  void fitsAPhoneAndFollowsTheColourScheme() {
    String background = "getComputedStyle(document.querySelector('.card')).backgroundColor";
    for (String page : List.of("index.html", "students/drawer.html", "review/hostile.html")) {
      browser.emulate(360, "screen", "dark");
      browser.open(folder.resolve("sum").resolve(page));
      assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
          .as(page)
          .isLessThanOrEqualTo(360);
      assertThat(browser.evaluate(background).asText()).isNotEqualTo("rgb(255, 255, 255)");
      browser.emulate(700, "print", "dark");
      assertThat(browser.evaluate(background).asText()).isEqualTo("rgb(255, 255, 255)");
    }
  }

  @Test
  void twoThousandStudentsShowAPageAtATimeAndAllInPrint() throws IOException {
    Results results = Samples.large(2000);
    Path page = folder.resolve("large.html");
    try (Writer out = Files.newBufferedWriter(page)) {
      ClassPage.write(results, new PageNames(results), out);
    }
    browser.open(page);
    assertThat(browser.texts(NAMES)).hasSize(100);
    browser.click("#students .more");
    assertThat(browser.texts(NAMES)).hasSize(200);
    browser.type("#search", "s1999");
    assertThat(browser.texts(NAMES)).containsExactly("s1999");
    browser.click("#clear");
    browser.emulate(1000, "print", "light");
    assertThat(browser.texts(NAMES)).hasSize(2000);
  }
}
