package arbitro.language.jvm;

import arbitro.language.Executable.Fault;
import arbitro.sandbox.Outcome;

/** What came of one method of a JUnit class. */
public sealed interface UnitResult {
  /** It ran to its end. */
  record Passed() implements UnitResult {}

  /** An assertion failed, or the code under test threw. */
  record Failed(Fault fault) implements UnitResult {}

  /** Even run by itself it gave no result, since the JVM ended like this first. */
  record Unreported(Outcome outcome) implements UnitResult {}
}
