package arbitro.judge;

import arbitro.model.Blob;
import arbitro.model.Hash;
import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.model.result.Feedback;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why a test failed.
 *
 * @param kind the sort of fault within its verdict, such as a signal's number; may be empty
 * @param signature tells apart faults of one kind on one test, such as two wrong outputs
 */
public record Explanation(
    String kind,
    String signature,
    Message message,
    List<Message> notes,
    Optional<Difference> difference,
    Optional<Excerpt> errors) {
  private static final int ERROR_LINES = 10;

  public static Explanation of(String kind, Message message) {
    return new Explanation(kind, "", message, List.of(), Optional.empty(), Optional.empty());
  }

  public Explanation withNotes(List<Message> more) {
    return new Explanation(
        kind,
        signature,
        message,
        Stream.concat(notes.stream(), more.stream()).toList(),
        difference,
        errors);
  }

  /** Shows a difference; programs with an equal {@code output} count as wrong in the same way. */
  public Explanation showing(Difference shown, Blob output) {
    return new Explanation(kind, output.hash().hex(), message, notes, Optional.of(shown), errors);
  }

  /** Shows the last lines that a program printed. */
  public Explanation showingEndOf(Blob output) {
    if (output.size() == 0) {
      return this;
    }
    int lines = Excerpt.head(output, 0).totalLines();
    Excerpt end = Excerpt.of(output.bytes(), Math.max(1, lines - ERROR_LINES + 1), ERROR_LINES, 0);
    return new Explanation(
        kind,
        signature,
        message,
        notes,
        Optional.of(new Difference("", Optional.empty(), end, 0, false)),
        errors);
  }

  public Explanation withErrors(Blob text) {
    return text.size() == 0
        ? this
        : new Explanation(
            kind,
            signature,
            message,
            notes,
            difference,
            Optional.of(Excerpt.head(text, ERROR_LINES)));
  }

  /** The explanation as reports show it. */
  public Feedback in(Lang lang, Verdict verdict) {
    String behaviour =
        Hash.builder().add(verdict.label()).add(kind).add(signature).build().hex().substring(0, 12);
    return new Feedback(
        message.in(lang),
        notes.stream().map(note -> note.in(lang)).distinct().toList(),
        difference,
        errors,
        behaviour,
        Optional.empty());
  }
}
