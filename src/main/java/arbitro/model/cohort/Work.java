package arbitro.model.cohort;

import arbitro.model.Message;
import arbitro.model.Program;
import java.util.List;

/** What a student handed in. */
public sealed interface Work {
  /**
   * Files that could be read.
   *
   * @param flags about what was left out of them
   */
  @SuppressWarnings("JavaLangClash") // Always written Work.Readable.
  record Readable(Program program, List<Flag> flags) implements Work {
    public Readable(Program program) {
      this(program, List.of());
    }
  }

  /** Something that could not be read, and why. */
  record Unreadable(Message reason) implements Work {}

  /** Nothing. */
  record Missing() implements Work {}
}
