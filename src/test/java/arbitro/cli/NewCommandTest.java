package arbitro.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.exercise.Scaffold;
import arbitro.testing.Cli;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
  @TempDir Path folder;

  static Stream<Scaffold> everyCombination() {
    return Arrays.stream(Scaffold.Kind.values())
        .flatMap(
            kind ->
                Arrays.stream(Scaffold.Language.values())
                    .map(language -> new Scaffold(kind, language)));
  }

  @ParameterizedTest
  @MethodSource("everyCombination")
  void whatItWritesVerifiesAsItStands(Scaffold choice) {
    Cli cli = Cli.in(folder);

    Cli.Result made =
        cli.run(
            "new",
            "lab 1",
            "--kind",
            choice.kind().label(),
            "--language",
            choice.language().label());
    Cli.Result verified = cli.run("verify", "lab 1");

    assertThat(made.out()).contains("arbitro verify \"lab 1\"");
    assertThat(cli.read("lab 1/exercise.yaml"))
        .startsWith("# yaml-language-server: $schema=exercise.schema.json");
    assertThat(folder.resolve("lab 1/exercise.schema.json")).exists();
    assertThat(cli.read("lab 1/statement.md")).doesNotContain("{{");
    assertThat(verified.exit()).as(verified.toString()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"c", "java", "python"})
  void eachRefereeRejectsAProgramThatNeverFindsTheNumber(String language) {
    Cli cli =
        Cli.in(folder)
            .write("stubborn.py", "while True:\n    print(50, flush=True)\n    input()\n");
    cli.run("new", "game", "--kind", "interactive", "--language", language);

    assertThat(cli.run("check", "game", "stubborn.py", "--test", "examples/1").out())
        .contains("not found in 7 guesses");
  }

  @Test
  void itNeverOverwrites() {
    Cli cli = Cli.in(folder).write("lab/exercise.yaml", "mine");

    Cli.Result result = cli.run("new", "lab");

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("already exists");
    assertThat(cli.read("lab/exercise.yaml")).isEqualTo("mine");
  }
}
