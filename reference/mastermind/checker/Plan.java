import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * A test's {@code .in} file: lines of {@code key: value}, and comments after {@code #}.
 *
 * @param check what the test looks at
 * @param games how many games must be judged
 * @param secrets which secrets the test is about
 * @param guesses typed before the judge goes for the win. In a guess, ABCD stand for the digits of
 *     the secret, which the judge then works out first, and wxyz for digits that it lacks
 */
record Plan(Check check, int games, Secrets secrets, List<String> guesses) {
  /** What a test can look at. */
  enum Check {
    ANSWERS,
    REPEATS,
    NUMBERING,
    LAYOUT,
    CLOSING_LINE,
    ENDING,
    SECRET_VARIES,
    SECRET_DIGITS
  }

  /** The judge cannot choose the secret, but it can start games until a suitable one comes up. */
  enum Secrets {
    ANY,
    /** A game whose secret repeats a digit is put aside. */
    DISTINCT,
    /** The games go on until a secret has repeated a digit. */
    SOME_REPEATING
  }

  static Plan parse(String input) {
    Properties keys = new Properties();
    try {
      keys.load(new StringReader(input));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<String> guesses =
        Pattern.compile("\\s+")
            .splitAsStream(keys.getProperty("guesses", ""))
            .filter(guess -> !guess.isEmpty())
            .toList();
    for (String guess : guesses) {
      if (!guess.matches("[0-9A-Dw-z]{4}")) {
        throw new IllegalArgumentException("a guess is four of 0-9, ABCD and wxyz, not " + guess);
      }
    }
    return new Plan(
        Check.valueOf(constant(keys.getProperty("check", "answers"))),
        Integer.parseInt(keys.getProperty("games", "1").strip()),
        Secrets.valueOf(constant(keys.getProperty("secrets", "any"))),
        guesses);
  }

  /** Each awkward kind of guess is kept for the group that is about it. */
  boolean allows(Code guess) {
    return (check == Check.REPEATS || !guess.repeatsADigit())
        && (check == Check.ANSWERS || !guess.startsWithZero());
  }

  /** The guess that letters stand for. */
  static Code spell(String letters, Code secret) {
    String lacking = "1234567890".replaceAll("[" + secret + "]", "");
    String guess = letters;
    for (int place = 0; place < Code.LENGTH; place++) {
      guess = guess.replace("ABCD".charAt(place), secret.at(place));
      guess = guess.replace("wxyz".charAt(place), lacking.charAt(place));
    }
    return new Code(guess);
  }

  private static String constant(String label) {
    return label.strip().toUpperCase(Locale.ROOT).replace('-', '_');
  }
}
