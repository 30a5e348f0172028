package arbitro.sandbox;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Level {@code none}: ordinary child processes, with the limits that Java alone can keep. */
final class PlainSandbox implements Sandbox {
  private final Set<PlainRun> live = ConcurrentHashMap.newKeySet();
  private final Thread atExit = new Thread(this::stopAll);

  PlainSandbox() {
    Runtime.getRuntime().addShutdownHook(atExit);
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
    return run;
  }

  private void stopAll() {
    live.forEach(PlainRun::abandon);
  }

  @Override
  public void close() {
    stopAll();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException e) {
      // The JVM is already on its way out.
    }
  }
}
