package arbitro.sandbox;

import arbitro.model.JudgeException;
import arbitro.sandbox.Sandbox.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Keeps runners alive between Steps: for each view, as many as have been needed at once. */
final class RunnerPool {
  private static final int MOST_IDLE = 16 + 4 * Runtime.getRuntime().availableProcessors();

  private final RunnerProgram program;
  private final Level level;
  private final List<Path> hidden;
  // The most recently used comes first.
  private final Deque<Runner> idle = new ArrayDeque<>();
  private final Set<Runner> live = new HashSet<>();
  private boolean closed;

  /** No program sees {@code hidden}, except for what its toolchain names inside. */
  RunnerPool(RunnerProgram program, Level level, List<Path> hidden) {
    this.program = program;
    this.level = level;
    this.hidden = hidden;
  }

  Runner take(Toolchain toolchain) throws IOException {
    View.Key key = View.Key.of(toolchain);
    synchronized (this) {
      for (Iterator<Runner> runners = idle.iterator(); runners.hasNext(); ) {
        Runner runner = runners.next();
        if (runner.key().matches(key)) {
          runners.remove();
          return runner;
        }
      }
    }
    return fresh(toolchain);
  }

  Runner fresh(Toolchain toolchain) throws IOException {
    requireOpen();
    View.Key key = View.Key.of(toolchain);
    View view = View.of(toolchain.readable(), hidden);
    Path path = program.path();
    Runner runner;
    try {
      runner = new Runner(path, level, key, view);
    } catch (Wire.Refusal e) {
      throw e;
    } catch (IOException e) {
      requireOpen();
      program.distrust(path);
      runner = new Runner(program.path(), level, key, view);
    }
    synchronized (this) {
      if (!closed) {
        live.add(runner);
        return runner;
      }
    }
    runner.end();
    throw closedAlready();
  }

  void release(Runner runner) {
    Runner oldest;
    synchronized (this) {
      if (closed) {
        return;
      }
      idle.addFirst(runner);
      oldest = idle.size() > MOST_IDLE ? idle.removeLast() : null;
    }
    if (oldest != null) {
      discard(oldest);
    }
  }

  void discard(Runner runner) {
    synchronized (this) {
      live.remove(runner);
    }
    runner.end();
  }

  void close() {
    List<Runner> all;
    synchronized (this) {
      closed = true;
      all = List.copyOf(live);
      live.clear();
      idle.clear();
    }
    all.forEach(Runner::hangUp);
    all.forEach(Runner::end);
  }

  private synchronized void requireOpen() {
    if (closed) {
      throw closedAlready();
    }
  }

  private static JudgeException closedAlready() {
    return new JudgeException("the sandbox was closed");
  }
}
