package arbitro.model.result;

import java.util.List;
import java.util.Optional;

/**
 * Why a test failed. Its texts may quote a student's output, control characters included.
 *
 * @param message one plain sentence
 * @param notes likely causes and the exercise's hints; each may run to several lines
 * @param errors the start of standard error, when it helps
 * @param behaviour equal for programs that went wrong on this test in the same way
 * @param shrunk the same fault on a smaller input
 */
public record Feedback(
    String message,
    List<String> notes,
    Optional<Difference> difference,
    Optional<Excerpt> errors,
    String behaviour,
    Optional<Shrunk> shrunk) {
  /** A small input, and what goes wrong on it. */
  public record Shrunk(Excerpt input, String message, Optional<Difference> difference) {}

  public Feedback withShrunk(Shrunk smaller) {
    return new Feedback(message, notes, difference, errors, behaviour, Optional.of(smaller));
  }
}
