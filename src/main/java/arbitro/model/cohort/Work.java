package arbitro.model.cohort;

import arbitro.model.Program;

/** What a student handed in. */
public sealed interface Work {
  /** Files that could be read. */
  record Readable(Program program) implements Work {}

  /** Something that could not be read, and why. */
  record Unreadable(String reason) implements Work {}

  /** Nothing. */
  record Missing() implements Work {}
}
