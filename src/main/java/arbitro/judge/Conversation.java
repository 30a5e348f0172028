package arbitro.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.api.Dialogue;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** One run of a program, turn by turn. */
final class Conversation implements Dialogue {
  private final Running running;
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private final long started = System.nanoTime();
  private final AtomicLong listenedNanos = new AtomicLong();
  private boolean waiting;
  private boolean over;
  private boolean ended;
  private boolean heardEnough;

  Conversation(Running running) {
    this.running = running;
  }

  @Override
  public String read() {
    awaitTurn();
    ended = over;
    String text = unread.toString(UTF_8);
    unread.reset();
    return text;
  }

  @Override
  public String readUntil(Predicate<String> lastLine) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    StringBuilder text = new StringBuilder();
    do {
      hear();
      byte[] bytes = unread.toByteArray();
      unread.reset();
      for (int at = 0; at < bytes.length; at++) {
        line.write(bytes[at]);
        if (bytes[at] == '\n') {
          String whole = line.toString(UTF_8);
          line.reset();
          text.append(whole);
          if (lastLine.test(whole.replaceFirst("\r?\n", ""))) {
            unread.write(bytes, at + 1, bytes.length - at - 1);
            heardEnough = true;
            return text.toString();
          }
        }
      }
    } while (!waiting && !over);
    return text + line.toString(UTF_8) + read();
  }

  @Override
  public void writeLine(String line) {
    // Typing ahead would make the next read depend on who was faster.
    awaitTurn();
    running.send((line + "\n").getBytes(UTF_8));
    waiting = false;
  }

  @Override
  public boolean ended() {
    return ended;
  }

  @Override
  public String finish() {
    awaitTurn();
    running.closeInput();
    while (!over) {
      waiting = false;
      awaitTurn();
    }
    return read();
  }

  /** The time so far in which the interactor was not waiting for the program. */
  Duration thinking() {
    return Duration.ofNanos(System.nanoTime() - started - listenedNanos.get());
  }

  /** Stops the program if it still runs. */
  Outcome end() {
    try (running) {
      running.stop();
      Outcome outcome = running.await();
      // Otherwise the verdict would depend on whether a crash or the stop came first.
      return heardEnough ? outcome.withEnding(Outcome.Ending.STOPPED) : outcome;
    }
  }

  private void awaitTurn() {
    heardEnough = false;
    while (!waiting && !over) {
      hear();
    }
  }

  /** Takes the next event, if it is the program's turn. */
  private void hear() {
    if (!waiting && !over) {
      long before = System.nanoTime();
      Running.Event event = running.next();
      listenedNanos.addAndGet(System.nanoTime() - before);
      if (event instanceof Running.Printed printed) {
        unread.writeBytes(printed.bytes().bytes());
      }
      waiting = event instanceof Running.Waiting;
      over = event instanceof Running.Ended;
    }
  }
}
