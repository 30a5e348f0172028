package arbitro.model.audit;

import arbitro.model.Labelled;

/**
 * One change to one source file.
 *
 * @param line from 1
 * @param offset where {@code before} starts in the file's text
 */
public record Mutation(
    String file, int line, int offset, Operator operator, String before, String after) {
  /** The kinds of change. */
  public enum Operator implements Labelled {
    /** A comparison turned into its opposite. */
    COMPARISON,
    /** A comparison that gains or loses its equality. */
    BOUNDARY,
    ARITHMETIC,
    CONSTANT,
    /** A condition forced, or its logic changed. */
    CONDITION,
    /** A statement dropped. */
    STATEMENT
  }

  /** The file's text with this change. */
  public String applyTo(String text) {
    return text.substring(0, offset) + after + text.substring(offset + before.length());
  }
}
