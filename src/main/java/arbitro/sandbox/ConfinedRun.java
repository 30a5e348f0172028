package arbitro.sandbox;

import arbitro.model.JudgeException;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A dialogue with a program that a runner holds. It has no thread: callers do the work. */
final class ConfinedRun implements Running {
  private final Runner runner;
  private final RunnerPool pool;
  private final Reply reply;
  private final Object reading = new Object();
  private final Object writing = new Object();
  private final AtomicLong sent = new AtomicLong();
  private volatile boolean inputClosed;
  private boolean handedBack;
  private @Nullable Ended ended;
  private @Nullable JudgeException failure;

  ConfinedRun(Runner runner, RunnerPool pool) {
    this.runner = runner;
    this.pool = pool;
    this.reply = new Reply(runner.wire());
  }

  @Override
  public Event next() {
    synchronized (reading) {
      while (ended == null) {
        if (failure != null) {
          throw failure;
        }
        try {
          Wire.Frame frame = reply.nextEvent();
          if (frame.type() == Wire.OUTPUT) {
            return new Printed(frame.content());
          } else if (frame.type() == Wire.ENDED) {
            ended = new Ended(reply.outcome(frame));
            handBack(pool::release);
          } else if (frame.number(0) == sent.get() && !inputClosed) {
            return new Waiting();
          }
        } catch (IOException e) {
          failure =
              new JudgeException("lost a running program: " + e.getMessage(), new RunnerLost(e));
          handBack(pool::discard);
        }
      }
      return ended;
    }
  }

  private void handBack(Consumer<Runner> to) {
    synchronized (writing) {
      handedBack = true;
    }
    to.accept(runner);
  }

  @Override
  public void send(byte[] bytes) {
    if (!inputClosed) {
      sent.addAndGet(bytes.length);
      tell(wire -> wire.putChunks(Wire.SEND, bytes));
    }
  }

  @Override
  public void closeInput() {
    inputClosed = true;
    tell(wire -> wire.put(Wire.CLOSE, ""));
  }

  @Override
  public void stop() {
    inputClosed = true;
    tell(wire -> wire.put(Wire.STOP, ""));
  }

  private interface Order {
    void putOn(Wire wire) throws IOException;
  }

  private void tell(Order order) {
    synchronized (writing) {
      try {
        if (!handedBack) {
          order.putOn(runner.wire());
          runner.wire().flush();
        }
      } catch (IOException e) {
        // The runner is gone, which next() reports.
      }
    }
  }

  @Override
  public void close() {
    stop();
    try {
      await();
    } catch (JudgeException e) {
      // It holds nothing any more, and whoever wanted the outcome has been told.
    }
  }
}
