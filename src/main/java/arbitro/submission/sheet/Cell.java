package arbitro.submission.sheet;

import arbitro.model.InputException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One value of a sheet.
 *
 * @param place the file and the line, for errors
 */
public record Cell(String text, String place) {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,9}([.,]\\d{0,20})?|[.,]\\d{1,20})([eE][+-]?0?\\d)?");

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** The number, written with either decimal mark. */
  public Optional<BigDecimal> number() {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .replaceFirst("^[\u2212\u2013]", "-")
            .replaceFirst("^([+-])\\h+", "$1");
    return NUMBER.matcher(plain).matches()
        ? Optional.of(new BigDecimal(plain.replace(',', '.')))
        : Optional.empty();
  }

  /** An error that quotes the value and goes on with {@code problem}. */
  public InputException refuse(String problem) {
    String shown = text.length() > 80 ? text.substring(0, 80) + "…" : text;
    return new InputException(place + ": \"" + shown + "\" " + problem);
  }
}
