package arbitro.sandbox;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Level {@code none}: ordinary child processes, with the limits that Java alone can keep. */
final class PlainSandbox implements Sandbox {
  private final Set<PlainRun> live = ConcurrentHashMap.newKeySet();
  private final List<String> shortfalls;
  private volatile boolean closed;

  PlainSandbox(List<String> shortfalls) {
    this.shortfalls = List.copyOf(shortfalls);
  }

  List<String> shortfalls() {
    return shortfalls;
  }

  @Override
  public Level level() {
    return Level.NONE;
  }

  @Override
  public Outcome run(Step step) {
    try (Running running = launch(step, Optional.empty())) {
      return running.await();
    }
  }

  @Override
  public Running start(Step step, Streams streams) {
    return launch(step, Optional.of(streams));
  }

  private Running launch(Step step, Optional<Streams> streams) {
    PlainRun run = new PlainRun(step, streams, live::remove);
    live.add(run);
    run.begin();
    if (closed) {
      run.abandon();
    }
    return run;
  }

  @Override
  public void close() {
    closed = true;
    live.forEach(PlainRun::abandon);
    Scratch.forget(this);
  }
}
