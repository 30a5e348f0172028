package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Words;
import arbitro.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/writing-an-exercise.md}: saves its files and runs its commands, in order. */
class WalkthroughTest {
  /** A fenced block, and the path in backticks that its paragraph may give. */
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?:`([\\w/]+/[\\w.]+)`[^/\\n]*(?:\\n[^/\\n]+)?:\\n\\n)?```(\\w+)\\n(.*?)```\\n",
          Pattern.DOTALL);

  @Test
  void everyCommandPrintsWhatThePageShows(@TempDir Path folder) throws IOException {
    Cli cli = Cli.in(folder);
    Matcher block =
        BLOCK.matcher(Files.readString(Cli.PROJECT.resolve("docs/writing-an-exercise.md")));
    while (block.find()) {
      if (block.group(2).equals("console")) {
        List<String> lines = block.group(3).lines().toList();
        Cli.Result result =
            cli.run(Words.split(lines.get(0).replace("$ arbitro", "")).toArray(String[]::new));
        assertThat(result.out().lines())
            .as(result.toString())
            .containsSubsequence(lines.subList(1, lines.size()));
      } else {
        assertThat(block.group(1)).as("the file that holds " + block.group(3)).isNotNull();
        cli.write(block.group(1), block.group(3));
      }
    }

    assertThat(cli.csv("reports/product/grades.csv"))
        .map(row -> row.get("score"))
        .containsExactly("0.00", "8.00");
  }
}
