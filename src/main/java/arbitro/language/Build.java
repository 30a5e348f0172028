package arbitro.language;

/** What came of building a program. */
public sealed interface Build {
  /** It can run. */
  record Built(Executable executable) implements Build {}

  /**
   * The program is at fault.
   *
   * @param messages the compiler's first errors, bounded, naming files as the student did
   */
  record Failed(String messages) implements Build {}
}
