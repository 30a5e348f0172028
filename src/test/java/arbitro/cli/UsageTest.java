package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
  @TempDir Path folder;

  static List<String> commands() {
    return Commands.names();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyHelpHasAnExample(String command) {
    Cli.Result result = Cli.in(folder).run(command, "--help");

    assertThat(result.exit()).isZero();
    assertThat(result.out()).contains("Example", "  arbitro " + command);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      grde                              | grade
      grade                             | arbitro grade EXERCISE SUBMISSIONS
      grade nothing                     | no such exercise
      grade sum                         | submissions/sum
      grade sum nowhere                 | nowhere
      grade sum --shard 3/2             | K/N
      grade sum sum/solution -j 0       | --jobs
      check sum --time-limit soon       | such as 2s
      check sum --memory-limit 256      | such as 256MiB
      check sum --compare nearly        | lines
      check sum --lang fr               | --lang
      check sum absent.c                | absent.c
      expected sum                      | --output
      run sum --variant x               | no variants
      """)
  void badUsageExitsWithTwoAndSaysWhatToDo(String words, String advice) {
    Cli.Result result = Sums.exercise(folder, "").run(words.split(" "));

    assertThat(result.err()).contains(advice).doesNotContain("Exception", "\tat ");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void doctorTriesEveryToolchain() {
    Cli.Result result = Cli.in(folder).run("doctor");

    assertThat(result.exit()).isZero();
    Stream.of("sandbox", "cache", "c", "cpp", "java", "python")
        .forEach(name -> assertThat(result.out()).containsPattern("(?m)^ok +" + name + " "));
  }
}
