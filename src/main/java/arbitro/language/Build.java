package arbitro.language;

import arbitro.model.InputException;
import arbitro.model.Program;

/** What came of building a program. */
public sealed interface Build {
  /** It can run. */
  record Built(Executable executable) implements Build {}

  /**
   * The program is at fault.
   *
   * @param messages the compiler's first errors, bounded, naming files as the student did
   */
  record Failed(String messages) implements Build {
    /** The words of the first error without its place, which students with one mistake share. */
    public String firstError() {
      String mark = "rror: ";
      return messages
          .lines()
          .filter(line -> line.contains(mark))
          .map(line -> line.substring(line.indexOf(mark) + mark.length()))
          .findFirst()
          .orElse("");
    }
  }

  /** For a program that must build, such as a reference: its failure is an input error. */
  default Executable orRefuse(Program program) {
    if (this instanceof Failed failed) {
      throw new InputException(
          program.origin() + " does not compile:\n" + failed.messages().stripTrailing());
    }
    return ((Built) this).executable();
  }
}
