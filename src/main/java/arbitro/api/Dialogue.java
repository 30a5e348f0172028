package arbitro.api;

import java.util.function.Predicate;

/** One run of a program, as an {@link Interactor} sees it. */
public interface Dialogue {
  /** All that the program prints from now until it waits for input or ends. It may be empty. */
  String read();

  /**
   * Like {@link #read}, but stops after the first whole line that passes the test. If the run is
   * then left unfinished, what the program did after that line costs it nothing.
   */
  String readUntil(Predicate<String> lastLine);

  /** Types a line, and the newline after it. */
  void writeLine(String line);

  /** Whether the last {@link #read} stopped because the program had ended. */
  boolean ended();

  /** Closes the program's input, lets it end, and returns what it printed meanwhile. */
  String finish();
}
