import arbitro.api.Checker;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Compares line by line, blind to blank lines and to the spacing within a line. */
public final class PictureChecker implements Checker {
  private static final String SCORE = "Creatura:";

  @Override
  public Ruling check(TestData test, List<String> outputs) {
    String[] expected = tidied(test.answer());
    String[] actual = tidied(outputs.get(0));
    int line = Arrays.mismatch(expected, actual);
    if (line < 0) {
      return Ruling.accept();
    }
    return rejection(expected, actual, line).showing(text(expected), text(actual));
  }

  private static Ruling rejection(String[] expected, String[] actual, int line) {
    if (line == actual.length) {
      return Ruling.reject("The program ended before the script did.")
          .translated("it", "Il programma è terminato prima della fine del test.");
    }
    if (line == expected.length) {
      return Ruling.reject("The game is followed by something more.")
          .translated("it", "Dopo il gioco viene stampato qualcos'altro.");
    }
    if (expected[line].startsWith(SCORE)) {
      return Ruling.reject("The line with the score is wrong.")
          .translated("it", "La riga del punteggio è sbagliata.");
    }
    return Ruling.reject("The picture of the world is wrong.")
        .translated("it", "Il disegno del mondo è sbagliato.");
  }

  private static String[] tidied(String output) {
    return output
        .lines()
        .filter(line -> !line.isBlank())
        .map(PictureChecker::respaced)
        .toArray(String[]::new);
  }

  /** A line with the statement's spacing, so that the first difference shown is a real one. */
  private static String respaced(String line) {
    String packed = line.replaceAll("\\s", "");
    if (packed.matches("[-*C]+")) {
      return String.join(" ", packed.split(""));
    }
    if (packed.startsWith(SCORE)) {
      return SCORE + " " + packed.substring(SCORE.length());
    }
    return line.strip();
  }

  private static String text(String[] lines) {
    return Arrays.stream(lines).map(line -> line + "\n").collect(Collectors.joining());
  }
}
