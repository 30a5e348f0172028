import arbitro.api.Ruling;
import arbitro.api.TestData;
import arbitro.api.Validator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks {@code N x y} and the letters. Whatever follows them is valid: it is a move or skipped.
 */
public final class RaceValidator implements Validator {
  private static final String COORDINATE = "(?:0|-?[1-9]\\d{0,8})";
  private static final Pattern HEAD =
      Pattern.compile("\\s*([1-9]\\d{0,8})\\s+" + COORDINATE + "\\s+" + COORDINATE + "\\s");
  private static final Pattern LETTER = Pattern.compile("\\G\\s*[A-Z]");

  @Override
  public Ruling validate(TestData test) {
    Matcher head = HEAD.matcher(test.input());
    if (!head.lookingAt()) {
      return Ruling.reject(
          "the input must start with the integers N x y, each followed by white space, and N >= 1");
    }
    int cars = Integer.parseInt(head.group(1));
    long letters = LETTER.matcher(test.input().substring(head.end())).results().limit(cars).count();
    return letters == cars
        ? Ruling.accept()
        : Ruling.reject("N is " + cars + ", but only " + letters + " capital letters follow");
  }
}
