import arbitro.api.Checker;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.List;

/**
 * Compares as the mode {@code lines} does, but lets one last frame without cars pass. Every race of
 * the group bounds ends with no car left, and printing a frame then is the fault of crashes.
 */
public final class BoundsChecker implements Checker {
  @Override
  public Ruling check(TestData test, List<String> outputs) {
    List<String> actual = lines(outputs.get(0));
    String emptyFrame = test.file("pista.txt").orElseThrow();
    if (actual.equals(lines(test.answer())) || actual.equals(lines(test.answer() + emptyFrame))) {
      return Ruling.accept();
    }
    int frames = Integer.compare(actual.size(), lines(test.answer()).size());
    return rejection(frames).showing(text(lines(test.answer())), text(actual));
  }

  private static Ruling rejection(int frames) {
    if (frames > 0) {
      return Ruling.reject("The output goes on after the race is over.")
          .translated("it", "L'output continua dopo la fine della gara.");
    }
    if (frames < 0) {
      return Ruling.reject("The output ends before the race is over.")
          .translated("it", "L'output termina prima della fine della gara.");
    }
    return Ruling.reject("A frame is wrong.")
        .translated("it", "Una stampa della pista è sbagliata.");
  }

  private static List<String> lines(String text) {
    return text.stripTrailing().lines().map(String::stripTrailing).toList();
  }

  private static String text(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }
}
