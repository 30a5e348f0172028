package arbitro.sandbox;

import arbitro.model.Blob;

/** A program in conversation. One thread may read its events while another writes or stops it. */
public interface Running extends AutoCloseable {
  /** Something the program did. */
  sealed interface Event {}

  /** It printed this. */
  record Printed(Blob bytes) implements Event {}

  /** It has read all that was sent and waits for more; all it printed before has been reported. */
  record Waiting() implements Event {}

  /** It is over. The outcome's output holds everything it printed. */
  record Ended(Outcome outcome) implements Event {}

  /** Blocks until the next event. Once the program has ended, returns that event again. */
  Event next();

  /** Queues input and never blocks on the program. Input for one that has ended is dropped. */
  void send(byte[] bytes);

  /** After what was sent, every read of the program meets the end of input. */
  void closeInput();

  /** Kills the program if it still runs; {@link #next} then comes to {@link Ended}. */
  void stop();

  /** Stops the program and frees what it held. */
  @Override
  void close();

  /** Discards events until the program ends. */
  default Outcome await() {
    while (true) {
      if (next() instanceof Ended ended) {
        return ended.outcome();
      }
    }
  }
}
