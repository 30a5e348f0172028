package arbitro.model.spec;

import arbitro.model.Program;
import arbitro.model.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The programs that make and prove a battery.
 *
 * @param generator prints an input, given a seed and a {@link Generation}'s arguments
 * @param validators each reads an input and says whether it is valid
 * @param samples programs whose verdict is known beforehand, for {@code verify}
 * @param skipped what {@code verify} cannot check and should say so, each as {@code file: reason}
 */
public record Authoring(
    Optional<Program> generator,
    List<Program> validators,
    List<Sample> samples,
    List<String> skipped) {
  public static final Authoring NONE =
      new Authoring(Optional.empty(), List.of(), List.of(), List.of());

  /**
   * A program with known results.
   *
   * @param permitted every test must end with one of these
   * @param required at least one test must end with one of these
   * @param tests the ids of the tests that this expectation covers
   */
  public record Sample(
      Program program, Set<Verdict> permitted, Set<Verdict> required, Set<String> tests) {}
}
