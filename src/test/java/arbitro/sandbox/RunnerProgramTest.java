package arbitro.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.sandbox.Sandbox.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnerProgramTest {
  @Test
  void everySourceIsListedAndCompilesAloneWithoutAWarning() throws IOException {
    assertThat(Folders.list(Path.of("src/main/resources/arbitro/runner")))
        .map(path -> path.getFileName().toString())
        .containsExactlyInAnyOrderElementsOf(RunnerProgram.SOURCES);
    Subject compiler = Subject.command("/bin/sh", "-c", "cc -Wall -Wextra -Werror *.c").forking();
    assertThat(compiler.program(RunnerProgram.sources()).output(Level.NAMESPACES)).isEmpty();
  }

  @Test
  void aDamagedRunnerIsCompiledAgain(@TempDir Path cache) throws IOException {
    Path damaged = Files.writeString(Subject.copyRunnerTo(cache), "\177ELF and no more");
    Subject.open(Level.NAMESPACES, cache).close();
    assertThat(Files.size(damaged)).isGreaterThan(1000);
  }

  @Test
  void aCacheThatCannotBeWrittenCostsOnlyTime(@TempDir Path folder) throws IOException {
    Path cache = Files.createFile(folder.resolve("file")).resolve("cache");
    try (Sandbox sandbox = Subject.open(Level.LANDLOCK, cache)) {
      assertThat(sandbox.level()).isEqualTo(Level.LANDLOCK);
      assertThat(sandbox.run(Subject.doing("exit", 5).step()).exitedWith(5)).isTrue();
    }
  }
}
