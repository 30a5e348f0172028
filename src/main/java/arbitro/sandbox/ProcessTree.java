package arbitro.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A process and the descendants that have been seen, sampled from outside. For one thread. */
final class ProcessTree {
  private final ProcessHandle root;
  private final Map<ProcessHandle, Duration> seen = new HashMap<>();

  ProcessTree(ProcessHandle root) {
    this.root = root;
    seen.put(root, Duration.ZERO);
  }

  /** Looks for new descendants, which costs a scan of every process on the machine. */
  void discover() {
    root.descendants().forEach(child -> seen.putIfAbsent(child, Duration.ZERO));
  }

  /** The CPU time of them all as last seen; zero on a system that does not tell. */
  Duration cpu() {
    seen.replaceAll((process, last) -> process.info().totalCpuDuration().orElse(last));
    return seen.values().stream().reduce(Duration.ZERO, Duration::plus);
  }

  /** Whether a thread is known to want a processor, which on a busy machine it may not get. */
  boolean isRunnable() {
    for (ProcessHandle process : seen.keySet()) {
      try {
        for (Path thread : Folders.list(Path.of("/proc", Long.toString(process.pid()), "task"))) {
          String stat = Files.readString(thread.resolve("stat"), ISO_8859_1);
          if (stat.startsWith(") R", stat.lastIndexOf(')'))
              || stat.startsWith(") D", stat.lastIndexOf(')'))) {
            return true;
          }
        }
      } catch (IOException e) {
        // It has ended, or this system has no /proc.
      }
    }
    return false;
  }

  void kill() {
    if (root.isAlive()) {
      discover();
    }
    seen.keySet().forEach(ProcessHandle::destroyForcibly);
  }
}
