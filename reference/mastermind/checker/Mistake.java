import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A well-known wrong way to count. It is named when it explains every answer of a game. */
enum Mistake {
  BOARD_GAME_RULE(
      "The program follows the board game's rule, which uses each digit of the secret only once. Here a guessed digit is misplaced whenever it occurs anywhere in the secret: 1111 against 1234 is 1 3, not 1 0.",
      "Il programma segue la regola del gioco da tavolo, che usa ogni cifra del segreto una volta sola. Qui una cifra del tentativo è spostata ogni volta che compare nel segreto: 1111 contro 1234 dà 1 3, non 1 0."),
  SWAPPED(
      "The two counts are swapped: the correct digits come first, then the misplaced ones.",
      "I due conteggi sono scambiati: prima le cifre corrette, poi quelle spostate."),
  CORRECT_COUNTED_TWICE(
      "A correct digit is also counted as misplaced. Each guessed digit counts at most once.",
      "Una cifra corretta viene contata anche fra le spostate. Ogni cifra del tentativo conta al massimo una volta."),
  EVERY_OCCURRENCE(
      "A digit is counted once for each time that it occurs in the secret. Each guessed digit counts at most once: stop looking when you have found it.",
      "Una cifra viene contata per ogni volta che compare nel segreto. Ogni cifra del tentativo conta al massimo una volta: smetti di cercarla quando l'hai trovata."),
  EVERY_PAIR(
      "Every pair of equal digits in different places is counted. Each guessed digit counts at most once: as correct, or else as misplaced.",
      "Viene contata ogni coppia di cifre uguali in posizioni diverse. Ogni cifra del tentativo conta al massimo una volta: come corretta, oppure come spostata."),
  SECRET_DIGITS_COUNTED(
      "The program looks for the digits of the secret in the guess. It must look for each digit of the guess in the secret.",
      "Il programma cerca le cifre del segreto nel tentativo. Deve cercare ogni cifra del tentativo nel segreto.");

  private final Words words;

  Mistake(String english, String italian) {
    words = new Words(english, italian);
  }

  static Optional<Mistake> behind(List<Turn> turns, Code secret) {
    return Arrays.stream(values())
        .filter(
            mistake ->
                turns.stream()
                    .allMatch(turn -> mistake.counts(secret, turn.guess()).equals(turn.counts())))
        .findFirst();
  }

  Words words() {
    return words;
  }

  private Counts counts(Code secret, Code guess) {
    Counts due = Counts.of(secret, guess);
    int correct = due.correct();
    IntStream places = IntStream.range(0, Code.LENGTH);
    return switch (this) {
      case BOARD_GAME_RULE -> new Counts(correct, digitsInCommon(secret, guess) - correct);
      case SWAPPED -> due.swapped();
      case CORRECT_COUNTED_TWICE -> new Counts(correct, due.misplaced() + correct);
      case EVERY_OCCURRENCE ->
          new Counts(
              correct,
              places
                  .filter(i -> guess.at(i) != secret.at(i))
                  .map(i -> secret.count(guess.at(i)))
                  .sum());
      case EVERY_PAIR ->
          new Counts(correct, places.map(i -> secret.count(guess.at(i))).sum() - correct);
      case SECRET_DIGITS_COUNTED -> Counts.of(guess, secret);
    };
  }

  private static int digitsInCommon(Code secret, Code guess) {
    return IntStream.rangeClosed('0', '9')
        .map(digit -> Math.min(secret.count((char) digit), guess.count((char) digit)))
        .sum();
  }
}
