package arbitro.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A checker's decision. Immutable: each method returns a new ruling. */
public final class Ruling {
  private final double credit;
  private final Map<String, String> messages;
  private final List<String> shown;

  private Ruling(double credit, Map<String, String> messages, List<String> shown) {
    this.credit = credit;
    this.messages = Map.copyOf(messages);
    this.shown = shown;
  }

  public static Ruling accept() {
    return partial(1, "");
  }

  /** A wrong answer. The message's first line is the sentence; further lines explain it. */
  public static Ruling reject(String message) {
    return partial(0, message);
  }

  /** A share of the test's points, from 0 to 1. Less than 1 is a wrong answer. */
  public static Ruling partial(double credit, String message) {
    if (!(credit >= 0 && credit <= 1)) {
      throw new IllegalArgumentException("credit must be from 0 to 1, not " + credit);
    }
    return new Ruling(credit, Map.of("en", message), List.of());
  }

  /** Adds the message in another language, such as {@code it}. */
  public Ruling translated(String language, String message) {
    Map<String, String> all = new HashMap<>(messages);
    all.put(language, message);
    return new Ruling(credit, all, shown);
  }

  /** Adds two texts for the student to see side by side; an empty {@code expected} is left out. */
  public Ruling showing(String expected, String actual) {
    return new Ruling(credit, messages, List.of(expected, actual));
  }

  public double credit() {
    return credit;
  }

  /** The message by language code. */
  public Map<String, String> messages() {
    return messages;
  }

  /** The expected and the actual text of {@link #showing}, or nothing. */
  public List<String> shown() {
    return shown;
  }
}
