package arbitro.judge.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** When two pieces of output count as the same under a comparison. */
record Equality(Comparison rule) {
  // The caps keep a student's million-digit number from costing seconds to parse.
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(?:\\d{1,400}(?:\\.\\d{0,400})?|\\.\\d{1,400})(?:[eE][-+]?\\d{1,3})?");

  static Optional<BigDecimal> number(String word) {
    return DECIMAL.matcher(word).matches() ? Optional.of(new BigDecimal(word)) : Optional.empty();
  }

  /** Text with one char for each byte, back as the UTF-8 that it probably is. */
  static String decoded(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** Where two outputs first part, walking both in this mode's pieces. */
  Optional<Parting> parting(String expected, String actual, Mode mode) {
    Pieces wanted = new Pieces(expected, mode);
    Pieces got = new Pieces(actual, mode);
    Pieces.skipEqualLines(wanted, got);
    while (true) {
      String want = wanted.next();
      String have = got.next();
      if (want == null && have == null) {
        return Optional.empty();
      }
      if (want == null || have == null || !same(want, have, mode)) {
        return Optional.of(new Parting(want, wanted.start(), have, got.start()));
      }
    }
  }

  /** The form in which texts that differ only by ignored letter case are equal. */
  String folded(String piece) {
    if (!rule.ignoreCase()) {
      return piece;
    }
    String text = decoded(piece);
    // Bytes that aren't UTF-8 all decode alike, and must not compare alike.
    return text.indexOf('\ufffd') >= 0
        ? piece
        : new String(text.toLowerCase(Locale.ROOT).getBytes(UTF_8), ISO_8859_1);
  }

  private boolean same(String want, String have, Mode mode) {
    if (want.equals(have) || folded(want).equals(folded(have))) {
      return true;
    }
    if (mode == Mode.LINES || mode == Mode.EXACT) {
      return rule.hasTolerance()
          && spacing(want).equals(spacing(have))
          && parting(want, have, Mode.TOKENS).isEmpty();
    }
    return (mode == Mode.NUMBERS || rule.hasTolerance())
        && number(want)
            .flatMap(target -> number(have).map(value -> close(target, value)))
            .orElse(false);
  }

  private static String spacing(String line) {
    return line.replaceAll("\\S++", "x");
  }

  private boolean close(BigDecimal target, BigDecimal value) {
    BigDecimal allowed =
        rule.absolute()
            .orElse(BigDecimal.ZERO)
            .max(rule.relative().orElse(BigDecimal.ZERO).multiply(target.abs()));
    return target.subtract(value).abs().compareTo(allowed) <= 0;
  }
}
