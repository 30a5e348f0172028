package arbitro.model.spec;

/** Tests that the judge makes from a template before grading. */
public sealed interface Recipe permits Generation, Recipe.UnitSuite {
  /** The settings of the tests to be made. */
  Case template();

  /**
   * One test for each method that this JUnit 5 class runs on the reference. The class's source is
   * among the template's provided files.
   */
  record UnitSuite(Case template, String className) implements Recipe {}
}
