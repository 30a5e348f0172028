package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.spec.Comparison;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The format's default output validator, as a comparison. */
final class DefaultValidator {
  private static final String CASE = "case_sensitive";
  private static final String SPACE = "space_change_sensitive";
  private static final String BOTH = "float_tolerance";
  private static final String ABSOLUTE = "float_absolute_tolerance";
  private static final String RELATIVE = "float_relative_tolerance";
  private static final List<String> FLAGS = List.of(CASE, SPACE, BOTH, ABSOLUTE, RELATIVE);
  private static final Pattern TOLERANCE =
      Pattern.compile("\\+?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,3})?");

  private DefaultValidator() {}

  /** The comparison for the flags of these settings, of which a later one beats an earlier. */
  static Comparison of(List<Node> settings) {
    Set<String> switches = new HashSet<>();
    Optional<BigDecimal> absolute = Optional.empty();
    Optional<BigDecimal> relative = Optional.empty();
    for (Node setting : settings) {
      Iterator<String> words = setting.words().iterator();
      while (words.hasNext()) {
        String flag = words.next();
        if (!FLAGS.contains(flag)) {
          throw setting.error(
              "the default output validator has no flag \""
                  + flag
                  + "\". "
                  + Spelling.advice(flag, FLAGS));
        }
        if (flag.equals(CASE) || flag.equals(SPACE)) {
          switches.add(flag);
        } else {
          Optional<BigDecimal> tolerance =
              Optional.of(tolerance(setting, flag, words.hasNext() ? words.next() : ""));
          absolute = flag.equals(RELATIVE) ? absolute : tolerance;
          relative = flag.equals(ABSOLUTE) ? relative : tolerance;
        }
      }
    }
    return new Comparison(
        switches.contains(SPACE) ? Comparison.Mode.EXACT : Comparison.Mode.TOKENS,
        !switches.contains(CASE),
        absolute,
        relative,
        false);
  }

  private static BigDecimal tolerance(Node setting, String flag, String text) {
    if (!TOLERANCE.matcher(text).matches()) {
      throw setting.error(flag + " needs a number after it, such as 1e-6.");
    }
    return new BigDecimal(text);
  }
}
