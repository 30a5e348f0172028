package arbitro.language.jvm;

/** Runs an instructor's JUnit class. */
public final class UnitTests {
  static final String MARK = "ARBITRO_JUNIT";

  private UnitTests() {}
}
