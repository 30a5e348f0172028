package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Levels {@code namespaces} and {@code landlock}: every Step goes to a runner. */
final class ConfinedSandbox implements Sandbox {
  private static final int TRIAL_STATUS = 42;

  private final Level level;
  private final RunnerPool pool;
  private final List<String> shortfalls;

  ConfinedSandbox(Level level, RunnerPool pool, List<String> shortfalls) {
    this.level = level;
    this.pool = pool;
    this.shortfalls = List.copyOf(shortfalls);
  }

  /** Throws unless a program in a Step's folder can be run from start to end. */
  void tryOut() {
    Outcome outcome =
        run(
            new Step(
                List.of("./trial"),
                Map.of(),
                FileTree.of("trial", Blob.of("#!/bin/sh\nexit " + TRIAL_STATUS + "\n")),
                FileTree.EMPTY,
                Blob.EMPTY,
                List.of(),
                Limits.DEFAULT,
                new Toolchain("", List.of()),
                Step.Profile.RUN));
    if (!outcome.exitedWith(TRIAL_STATUS)) {
      throw new JudgeException(
          "a trial program ended as " + outcome.ending() + " " + outcome.code());
    }
  }

  List<String> shortfalls() {
    return shortfalls;
  }

  @Override
  public Level level() {
    return level;
  }

  @Override
  public Outcome run(Step step) {
    if (StaticData.isBeyondReach(step)) {
      return StaticData.REFUSED;
    }
    return withRunner(
        step,
        runner -> {
          runner.submit(step, Optional.empty());
          Outcome outcome = new Reply(runner.wire()).outcome();
          pool.release(runner);
          return outcome;
        });
  }

  @Override
  public Running start(Step step, Streams streams) {
    if (StaticData.isBeyondReach(step)) {
      return new NeverStarted(StaticData.REFUSED);
    }
    return withRunner(
        step,
        runner -> {
          runner.submit(step, Optional.of(streams));
          runner.wire().expect(Wire.STARTED);
          return new ConfinedRun(runner, pool);
        });
  }

  private interface Attempt<T> {
    T with(Runner runner) throws IOException;
  }

  /**
   * A runner may have been killed, idle or at work, so a failure gets a second try on a new one.
   */
  private <T> T withRunner(Step step, Attempt<T> attempt) {
    for (boolean retrying = false; ; retrying = true) {
      Runner runner = null;
      try {
        runner = retrying ? pool.fresh(step.toolchain()) : pool.take(step.toolchain());
        return attempt.with(runner);
      } catch (IOException | RuntimeException e) {
        if (runner != null) {
          pool.discard(runner);
        }
        if (e instanceof RuntimeException unchecked) {
          throw unchecked;
        } else if (retrying) {
          throw new JudgeException(
              Objects.requireNonNullElse(e.getMessage(), "the runner failed"), e);
        }
      }
    }
  }

  @Override
  public void close() {
    pool.close();
    Scratch.forget(this);
  }
}
