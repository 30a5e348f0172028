package arbitro.sandbox;

import static arbitro.sandbox.Subject.command;
import static arbitro.sandbox.Subject.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Sandbox.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every level does, {@code none} included. */
@ParameterizedClass
@MethodSource(Subject.EVERY_LEVEL)
record StepsTest(Level level) {
  @Test
  void tellsAnExitFromACrash() {
    assertThat(doing("exit", 7).run(level).exitedWith(7)).isTrue();
    assertThat(doing("handled").run(level).exitedWith(3)).isTrue();
    assertThat(doing("crash").run(level))
        .extracting(Outcome::ending, Outcome::code)
        .containsExactly(Ending.SIGNALLED, 11);
    assertThat(doing("abort").run(level))
        .extracting(Outcome::ending, Outcome::code)
        .containsExactly(Ending.SIGNALLED, 6);
  }

  @Test
  void endsALoopThatIgnoresTermination() {
    assertThat(doing("spin", 20_000).cpuMillis(50).run(level).ending()).isEqualTo(Ending.CPU_LIMIT);
  }

  @Test
  void endsAProgramThatSleepsOrStopsItself() {
    assertThat(doing("sleep").wallMillis(100).run(level).ending()).isEqualTo(Ending.WALL_LIMIT);
    assertThat(doing("freeze").wallMillis(100).run(level).ending()).isEqualTo(Ending.WALL_LIMIT);
  }

  @Test
  void keepsOutputUpToItsLimit() {
    assertThat(doing("flood", 1000).outputBytes(1000).output(level)).hasSize(1000);
    for (long bytes : List.of(1001L, 200 * Limits.MIB)) {
      Outcome outcome = doing("flood", bytes).outputBytes(1000).run(level);
      assertThat(outcome.ending()).isEqualTo(Ending.OUTPUT_LIMIT);
      assertThat(outcome.output().size()).isEqualTo(1000);
    }
  }

  @Test
  void keepsBothEndsOfAFloodOfErrors() {
    Outcome outcome = doing("complain", 3 * Limits.MIB).run(level);
    assertThat(outcome.exitedWith(0)).isTrue();
    assertThat(outcome.errors().text())
        .isEqualTo(
            "first" + "x".repeat(Ends.KEPT - 5) + "\n[...]\n" + "x".repeat(Ends.KEPT - 4) + "last");
  }

  @Test
  void servesAProgramThatWritesMuchBeforeItReads() {
    String input = "y".repeat(1 << 20);
    assertThat(doing("write-first", 1 << 20).input(Blob.of(input)).output(level))
        .hasSize(2 << 20)
        .endsWith(input);
  }

  @Test
  void letsInputBeUnreadOrEmpty() {
    assertThat(doing("close-input").input(Blob.of(new byte[1 << 20])).output(level))
        .isEqualTo("closed");
    assertThat(doing("cat").output(level)).isEmpty();
  }

  @Test
  void opensStandardStreamsByName() {
    assertThat(doing("reopen").input(Blob.of("again")).output(level)).isEqualTo("again");
  }

  @Test
  void givesAStackAsLargeAsTheMemoryLimit() {
    assertThat(doing("recurse", 40_000).mebibytes(64).output(level)).isEqualTo("40000");
  }

  @Test
  void startsThreadsUnderAnyMemoryLimit() {
    assertThat(doing("threads", 8).mebibytes(1 << 20).output(level)).isEqualTo("8");
  }

  @Test
  void laysFilesOverTheProgram() {
    Subject reader =
        command("/bin/cat", "a", "deep/er/b c").program(FileTree.of("a", Blob.of("old")));
    assertThat(reader.file("a", "new ").file("deep/er/b c", "file").output(level))
        .isEqualTo("new file");
  }

  @Test
  void collectsRegularFilesAndNothingElse(@TempDir Path outside) throws IOException {
    Path canary = Files.writeString(outside.resolve("canary"), "secret");
    Outcome outcome =
        doing("outputs", canary, outside)
            .collecting("link", "folder/canary", "fifo", "plain", "absent", "out/")
            .run(level);
    assertThat(outcome.files())
        .isEqualTo(FileTree.of(Map.of("plain", Blob.of("kept"), "out/inner", Blob.of("too"))));
  }

  @Test
  void survivesOddPaths() {
    Outcome outcome = doing("odd-paths").collecting("./").run(level);
    assertThat(outcome.output().text()).isEqualTo("long refused\nnull refused\n");
    assertThat(outcome.files().files()).containsKey("subject").hasSize(2);
  }

  @Test
  void doesNotCollectMoreThanTheQuota() {
    assertThat(doing("holes", 3).collecting("./").run(level).ending())
        .isEqualTo(Ending.OUTPUT_LIMIT);
  }

  @Test
  void cleansUpWithoutFollowingLinks(@TempDir Path outside) throws IOException {
    Path canary = Files.writeString(outside.resolve("canary"), "secret");
    doing("tangle", outside).run(level);
    assertThat(canary).hasContent("secret");
    try (Stream<Path> left = Files.walk(Scratch.root(), 4)) {
      assertThat(left).noneMatch(path -> path.endsWith("a-long-name-for-a-folder"));
    }
  }

  @Test
  void givesAFixedEnvironment() {
    assertThat(
            doing("environment")
                .env("OWN", "a=b")
                .output(level)
                .lines()
                .filter(line -> !line.matches("(PWD|SHLVL|_)=.*")))
        .contains("LC_ALL=C.UTF-8", "TZ=UTC", "OWN=a=b")
        .map(line -> line.substring(0, line.indexOf('=')))
        .containsExactlyInAnyOrder("HOME", "LC_ALL", "OWN", "PATH", "TMPDIR", "TZ");
  }

  @Test
  void blamesTheMachineForAMissingToolAndTheProgramForItsOwnFile() {
    assertThatThrownBy(() -> command("/usr/bin/no-such-tool").run(level))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("/usr/bin/no-such-tool");
    assertThatThrownBy(() -> command("/usr/bin/no-such-tool").start(level, Sandbox.Streams.PIPES))
        .isInstanceOf(JudgeException.class);
    assertThat(command("./absent").run(level).exitedWith(127)).isTrue();
  }

  @Test
  void letsAProgramClearTheScreen() {
    assertThat(doing("system", "clear").output(level)).isEqualTo("after");
  }

  @Test
  void runsMakeAndWhatItBuilds() {
    Outcome outcome =
        command("/usr/bin/make", "-s")
            .forking()
            .collecting("made")
            .file("tool.c", "int main(void) { return 0; }")
            .file(
                "Makefile",
                "made: tool\n\t./tool && cp tool.c copy && touch copy && mv copy made\n")
            .run(level);
    assertThat(outcome.files().files()).as(outcome.errors().text()).containsKey("made");
  }
}
