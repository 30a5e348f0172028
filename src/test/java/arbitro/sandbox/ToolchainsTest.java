package arbitro.sandbox;

import static arbitro.sandbox.Subject.command;
import static arbitro.sandbox.Subject.doing;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.FileTree;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Step.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Real runtimes work under confinement, wherever they are installed. */
@ParameterizedClass
@MethodSource(Subject.CONFINED)
record ToolchainsTest(Level level) {
  private static final FileTree SANITIZED =
      Subject.compile(
          """
          #include <stdlib.h>
          #include <string.h>
          int main(int count, char **words) {
            char *volatile memory = memset(malloc(24 << 20), 1, 24 << 20);
            if (count == 1) free(memory);
            else for (int i = 0; i < 9; i++) memory = malloc(8);
          }
          """,
          "-fsanitize=address");

  @Test
  void theLeakCheckerWorksAndItsHelperIsNotCharged() {
    assertThat(doing().program(SANITIZED).as(Profile.RUN_TRACED).mebibytes(56).output(level))
        .isEmpty();
    Outcome leaky =
        doing("leak")
            .program(SANITIZED)
            .as(Profile.RUN_TRACED)
            .env("ASAN_OPTIONS", "symbolize=0:exitcode=99")
            .run(level);
    assertThat(leaky.exitedWith(99)).isTrue();
    assertThat(leaky.errors().text()).contains("detected memory leaks");
  }

  @Test
  void aJvmStarts() {
    Path home = Path.of(System.getProperty("java.home"));
    assertThat(
            command(home.resolve("bin/java").toString(), "-Xmx32m", "--version")
                .reading(home)
                .output(level))
        .contains(System.getProperty("java.version"));
  }

  @Test
  void aToolInAPrivateFolderRunsThroughItsLinks(@TempDir Path home) throws IOException {
    Path real = Files.createDirectories(home.resolve("versions/1"));
    Path tool =
        Files.writeString(real.resolve("tool"), "#!/bin/sh\nread line < \"$1\"; echo $line");
    Path data = Files.writeString(home.resolve("data"), "found\n");
    Path current =
        Files.createSymbolicLink(home.resolve("current"), Path.of("versions/../versions/1"));
    for (Path each : List.of(home, real, tool, data)) {
      Folders.setPermissions(each, "rwx------");
    }
    assertThat(
            command(current.resolve("tool").toString(), data.toString())
                .reading(current, data)
                .output(level))
        .isEqualTo("found\n");
  }

  @Test
  void aFolderThatIsMadeAgainIsSeenAgain(@TempDir Path cache) throws IOException {
    Path shared = cache.resolve("shared");
    for (String content : List.of("old", "new")) {
      Scratch.delete(shared);
      Path file = Files.writeString(Files.createDirectory(shared).resolve("file"), content);
      assertThat(doing("read", file).reading(shared).output(level)).isEqualTo(content);
    }
  }
}
