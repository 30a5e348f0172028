import arbitro.api.Dialogue;
import arbitro.api.Interactor;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.Iterator;

/** Thinks of the number in the test's input, and answers the student's guesses. */
public class Referee implements Interactor {
  private static final int GUESSES = 7;

  @Override
  public Ruling play(TestData test, Iterator<Dialogue> runs) {
    int secret = Integer.parseInt(test.input().strip());
    Dialogue game = runs.next();
    for (int turn = 0; turn < GUESSES; turn++) {
      String printed = game.read().strip();
      if (!printed.matches("-?[0-9]{1,9}")) {
        return Ruling.reject("Expected a guess: one number on a line.");
      }
      int guess = Integer.parseInt(printed);
      game.writeLine(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
      if (guess == secret) {
        game.finish();
        return Ruling.accept();
      }
    }
    return Ruling.reject("The number was not found in " + GUESSES + " guesses.");
  }
}
