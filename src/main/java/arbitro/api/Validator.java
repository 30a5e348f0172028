package arbitro.api;

/** Says whether an input obeys the statement. It is made and trusted like a {@link Checker}. */
public interface Validator {
  /** The test's {@link TestData#answer} is empty. A rejection says which rule the input breaks. */
  Ruling validate(TestData test);
}
