package arbitro.model.spec;

import arbitro.model.Fraction;
import arbitro.model.Program;
import java.util.List;
import java.util.Optional;

/**
 * One acceptable behaviour. The same outcomes are judged once for each variant.
 *
 * @param name empty for the only variant of an exercise that declares none
 * @param reference absent when every answer is pinned
 * @param referenceArgs given to the reference before each test's own arguments
 * @param bonus added to full marks in this variant, and in proportion to partial marks
 */
public record Variant(
    String name, Optional<Program> reference, List<String> referenceArgs, Fraction bonus) {
  public static Variant only(Optional<Program> reference) {
    return new Variant("", reference, List.of(), Fraction.ZERO);
  }
}
