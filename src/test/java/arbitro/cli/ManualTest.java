package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Words;
import arbitro.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows pages of the manual: saves their files and runs their commands, in order. */
class ManualTest {
  private static final List<String> BUNDLED = List.of("reference", "submissions");

  /** A fenced block, and the path in backticks that its paragraph may give. */
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?:`([\\w/]+/[\\w.]+)`[^/\\n]*(?:\\n[^/\\n]+)?:\\n\\n)?```(\\w+)\\n(.*?)```\\n",
          Pattern.DOTALL);

  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]*))?\\)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/grading-a-class.md",
        "docs/checking-your-work.md",
        "docs/writing-an-exercise.md"
      })
  void everyCommandPrintsWhatThePageShows(String page, @TempDir Path folder) throws IOException {
    for (String bundled : BUNDLED) {
      Files.createSymbolicLink(folder.resolve(bundled), Cli.PROJECT.resolve(bundled));
    }
    Cli cli = Cli.in(folder);
    Matcher block = BLOCK.matcher(Files.readString(Cli.PROJECT.resolve(page)));
    int commands = 0;
    while (block.find()) {
      List<String> lines =
          block.group(3).lines().filter(line -> !line.strip().equals("…")).toList();
      if (!block.group(2).equals("console")) {
        assertThat(block.group(1)).as("the file that holds " + block.group(3)).isNotNull();
        cli.write(block.group(1), block.group(3));
      } else if (!lines.get(0).startsWith("$ mvn")) {
        List<String> words = Words.split(lines.get(0));
        Cli.Result result = cli.run(words.subList(2, words.size()).toArray(String[]::new));
        assertThat(result.out().lines())
            .as(result.toString())
            .containsSubsequence(lines.subList(1, lines.size()));
        commands++;
      }
    }
    assertThat(commands).isPositive();
    for (String bundled : BUNDLED) {
      Files.delete(folder.resolve(bundled));
    }
  }

  @Test
  void everyLinkLeadsSomewhereAndTheReadmeListsEveryPage() throws IOException {
    Path readme = Cli.PROJECT.resolve("README.md");
    List<Path> pages;
    try (Stream<Path> files = Files.list(Cli.PROJECT.resolve("docs"))) {
      pages = files.filter(file -> file.toString().endsWith(".md")).toList();
    }
    pages.forEach(page -> assertThat(readme).content(UTF_8).contains("docs/" + page.getFileName()));
    for (Path page : Stream.concat(Stream.of(readme), pages.stream()).toList()) {
      Matcher link = LINK.matcher(Files.readString(page));
      while (link.find()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as(page + ": " + link.group()).exists();
        if (link.group(2) != null) {
          assertThat(anchors(target)).as(page + ": " + link.group()).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.replaceAll("[^\\w -]", "").strip().toLowerCase(Locale.ROOT).replace(' ', '-'))
        .toList();
  }
}
