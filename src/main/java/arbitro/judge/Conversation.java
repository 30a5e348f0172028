package arbitro.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.api.Dialogue;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import java.io.ByteArrayOutputStream;

/** One run of a program, turn by turn. */
final class Conversation implements Dialogue {
  private final Running running;
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private boolean waiting;
  private boolean over;
  private boolean ended;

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

  /** Stops the program if it still runs. */
  Outcome end() {
    try (running) {
      running.stop();
      return running.await();
    }
  }

  private void awaitTurn() {
    while (!waiting && !over) {
      Running.Event event = running.next();
      if (event instanceof Running.Printed printed) {
        unread.writeBytes(printed.bytes().bytes());
      }
      waiting = event instanceof Running.Waiting;
      over = event instanceof Running.Ended;
    }
  }
}
