package arbitro.api;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A number in a program's output, for checkers that leave the prose around it free.
 *
 * @param start the index of its first character
 * @param end the index after its last character
 */
public record PrintedNumber(BigDecimal value, int start, int end) {
  // The lengths are bounded because parsing a flood of digits takes quadratic time.
  private static final Pattern NUMBER =
      Pattern.compile(
          "\\e\\[[0-9;?]{0,20}[A-Za-z]|((?:(?<![\\d-])-)?\\d{1,100}(?:\\.\\d{1,100})?)");

  /**
   * Every whole or decimal number, in order. The hyphen of {@code 0-100} is no minus sign, and a
   * terminal's colour code holds no number.
   */
  public static List<PrintedNumber> in(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .filter(found -> found.group(1) != null)
        .map(found -> new PrintedNumber(new BigDecimal(found.group()), found.start(), found.end()))
        .toList();
  }

  /**
   * Whether it equals this whole number, as {@code 15}, {@code 015} and {@code 15.00} all do 15.
   */
  public boolean is(long whole) {
    return value.compareTo(BigDecimal.valueOf(whole)) == 0;
  }

  @Override
  public String toString() {
    return value.toPlainString();
  }
}
