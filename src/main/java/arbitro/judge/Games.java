package arbitro.judge;

import arbitro.api.Dialogue;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runs that a Java interactor may start, one at a time. */
final class Games implements Iterator<Dialogue>, AutoCloseable {
  private final Attempt attempt;
  private final Limits limits;
  private final List<Outcome> finished = new ArrayList<>();
  private @Nullable Conversation current;
  private Duration thinking = Duration.ZERO;

  Games(Attempt attempt, Limits limits) {
    this.attempt = attempt;
    this.limits = limits;
  }

  @Override
  public synchronized boolean hasNext() {
    return finished.size() + (current == null ? 0 : 1) < attempt.test().run().count();
  }

  @Override
  public synchronized Dialogue next() {
    if (!hasNext()) {
      throw new NoSuchElementException("the test allows no more runs: raise its `runs`");
    }
    if (faulty().isPresent()) {
      throw new JudgeException("the program failed, so it is not started again");
    }
    Sandbox.Streams streams =
        attempt.test().run().terminal() ? Sandbox.Streams.TERMINAL : Sandbox.Streams.WATCHED_PIPES;
    current =
        new Conversation(
            attempt
                .steps()
                .sandbox()
                .start(attempt.step(finished.size()).withLimits(limits), streams));
    return current;
  }

  /** Ends the current run, and gives the last run if that crashed or passed a limit. */
  synchronized Optional<Outcome> faulty() {
    close();
    return finished.isEmpty()
        ? Optional.empty()
        : Optional.of(finished.get(finished.size() - 1))
            .filter(last -> attempt.faultOf(last).isPresent());
  }

  /** The run that went wrong, or else the last one, with the usage of the heaviest. */
  synchronized Outcome decisive() {
    return faulty()
        .orElseGet(
            () -> {
              if (finished.isEmpty()) {
                throw new JudgeException("the interactor ruled without starting the program");
              }
              Outcome last = finished.get(finished.size() - 1);
              return new Outcome(
                  last.ending(),
                  last.code(),
                  last.output(),
                  last.errors(),
                  last.files(),
                  Attempt.heaviest(finished));
            });
  }

  /** The interactor's share of the time of the last run that has ended. */
  synchronized Duration thinking() {
    return thinking;
  }

  @Override
  public synchronized void close() {
    Conversation open = current;
    if (open != null) {
      current = null;
      thinking = open.thinking();
      finished.add(open.end());
    }
  }
}
