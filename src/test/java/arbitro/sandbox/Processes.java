package arbitro.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Finds the processes of one test by a word that it put on their command lines. */
final class Processes {
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private Processes() {}

  static String newMark() {
    return "mark-" + UUID.randomUUID();
  }

  static List<ProcessHandle> marked(String mark) {
    return ProcessHandle.allProcesses()
        .filter(process -> commandLine(process).contains(mark))
        .toList();
  }

  private static String commandLine(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  /** The patience is shorter than the fixture's sleep, so it does not just wait them out. */
  static void await(BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime()).as("waiting for processes").isLessThan(deadline);
      Thread.sleep(20);
    }
  }

  /** The runner of the marked program, which must descend from this JVM. */
  static ProcessHandle runnerOf(String mark) {
    Set<ProcessHandle> ours = ProcessHandle.current().descendants().collect(Collectors.toSet());
    return marked(mark).stream()
        .flatMap(process -> process.parent().stream())
        .filter(parent -> ours.contains(parent) && commandLine(parent).contains("arbitro-runner"))
        .findFirst()
        .orElseThrow();
  }
}
