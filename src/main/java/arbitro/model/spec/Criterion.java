package arbitro.model.spec;

import arbitro.model.Fraction;
import arbitro.model.Program;
import java.util.List;

/** What decides a test. */
public sealed interface Criterion
    permits Comparison, Criterion.Checked, Criterion.SourceRule, Criterion.UnitTest {
  /** Whether a test is judged against an expected output. */
  default boolean needsAnswer() {
    return this instanceof Comparison comparison
        ? comparison.mode() != Comparison.Mode.NONE
        : this instanceof Checked checked && !checked.interactive();
  }

  /**
   * The exercise's own program decides.
   *
   * @param interactive it talks to the program while that runs
   * @param scoreOutOf what a {@code score.txt} from it counts as full credit; zero when scores are
   *     to be ignored
   */
  record Checked(Program checker, List<String> args, boolean interactive, Fraction scoreOutOf)
      implements Criterion {}

  /**
   * The source decides, once it builds; nothing runs.
   *
   * @param forbid the query must find nothing, rather than {@code atLeast} places
   */
  record SourceRule(SourceQuery query, boolean forbid, int atLeast) implements Criterion {}

  /** One method of a JUnit 5 class decides. */
  record UnitTest(String className, String method) implements Criterion {}
}
