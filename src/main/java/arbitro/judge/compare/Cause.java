package arbitro.judge.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Labelled;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The usual reasons why an output is wrong. The first constant that fits is the one named. */
public enum Cause implements Labelled {
  NO_OUTPUT,
  SPACING,
  NOT_UTF8,
  UNSET_VARIABLE,
  LETTER_CASE,
  CUT_SHORT,
  GOES_ON,
  NUMBER_FORMAT,
  EXTRA_TEXT,
  LINE_ORDER,
  OTHER;

  /** Beyond this size, sorting lines to explain a failure is not worth the time. */
  private static final int LARGEST_SORTED = 1 << 18;

  /** How an int, a long, a float and a double begin when C's builds have filled them with 0xFE. */
  private static final Pattern FILLER =
      Pattern.compile("-(?:168\\d{5}\\b|7234017\\d{10}|1\\.?69474|16947395|5\\.?31401)");

  static Cause of(Comparison rule, String expected, String actual, Parting parting) {
    if (actual.isBlank() && !expected.isBlank()) {
      return NO_OUTPUT;
    }
    if (onlySpacing(rule, expected, actual)) {
      return SPACING;
    }
    if (!isUtf8(actual) && isUtf8(expected)) {
      return NOT_UTF8;
    }
    String wrong = parting.actual();
    if (wrong != null && FILLER.matcher(wrong).find() && !FILLER.matcher(expected).find()) {
      return UNSET_VARIABLE;
    }
    if (rule.anyOrder()) {
      return OTHER;
    }
    return inOrder(rule, expected, actual, parting);
  }

  private static Cause inOrder(Comparison rule, String expected, String actual, Parting parting) {
    Mode mode = rule.mode() == Mode.EXACT ? Mode.LINES : rule.mode();
    if (loosened(rule, true).parting(expected, actual, mode).isEmpty()) {
      return LETTER_CASE;
    }
    if (parting.actual() == null || parting.expected() == null) {
      return parting.actual() == null ? CUT_SHORT : GOES_ON;
    }
    Comparison byValue =
        new Comparison(Mode.TOKENS, false, Optional.of(BigDecimal.ZERO), Optional.empty(), false);
    if (new Equality(byValue).parting(expected, actual, Mode.TOKENS).isEmpty()) {
      return NUMBER_FORMAT;
    }
    if (mode != Mode.NUMBERS && hasPrompts(expected, actual)) {
      return EXTRA_TEXT;
    }
    boolean reordered =
        expected.length() + actual.length() <= LARGEST_SORTED
            && AnyOrder.parting(new Equality(Comparison.of(Mode.LINES)), expected, actual)
                .isEmpty();
    return reordered ? LINE_ORDER : OTHER;
  }

  private static Equality loosened(Comparison rule, boolean ignoreCase) {
    return new Equality(
        new Comparison(rule.mode(), ignoreCase, rule.absolute(), rule.relative(), false));
  }

  private static boolean onlySpacing(Comparison rule, String expected, String actual) {
    Equality equality = loosened(rule, rule.ignoreCase());
    if (rule.mode() == Mode.NUMBERS) {
      return false;
    }
    if (rule.anyOrder()) {
      Comparison byWords =
          new Comparison(Mode.TOKENS, rule.ignoreCase(), rule.absolute(), rule.relative(), true);
      return rule.mode() != Mode.TOKENS
          && AnyOrder.parting(new Equality(byWords), expected, actual).isEmpty();
    }
    return equality.parting(expected, actual, Mode.TOKENS).isEmpty()
        || equality.folded(squeezed(expected)).equals(equality.folded(squeezed(actual)));
  }

  /** Without white space, except between digits: "1 2" and "12" are different answers. */
  private static String squeezed(String text) {
    StringBuilder kept = new StringBuilder();
    boolean afterDigit = false;
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Pieces.isSpace(c)) {
        gap = true;
        continue;
      }
      boolean digit = c >= '0' && c <= '9';
      kept.append(gap && afterDigit && digit ? " " : "").append(c);
      afterDigit = digit;
      gap = false;
    }
    return kept.toString();
  }

  /** Every expected word is there, in order, and what was added is prose. */
  private static boolean hasPrompts(String expected, String actual) {
    Pieces wanted = new Pieces(expected, Mode.TOKENS);
    Pieces got = new Pieces(actual, Mode.TOKENS);
    String want = wanted.next();
    boolean prose = false;
    for (String have = got.next(); have != null; have = got.next()) {
      boolean glued =
          want != null
              && have.endsWith(want)
              && have.length() > want.length()
              && ":?>=".indexOf(have.charAt(have.length() - want.length() - 1)) >= 0;
      prose |= !have.equals(want) && have.chars().filter(Character::isLetter).count() > 1;
      if (have.equals(want) || glued) {
        want = wanted.next();
      }
    }
    return want == null && prose;
  }

  private static boolean isUtf8(String bytes) {
    byte[] raw = bytes.getBytes(ISO_8859_1);
    return Arrays.equals(raw, new String(raw, UTF_8).getBytes(UTF_8));
  }
}
