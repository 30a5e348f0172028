import arbitro.api.Ruling;

/** Explains a game that could not be played to its end. */
final class Breakdown {
  private static final Words NO_GAME =
      new Words(
          "The program ended before it read a guess.",
          "Il programma è terminato prima di leggere un tentativo.");
  private static final Words QUIT =
      new Words(
          "The program ended after attempt %s (%s), although the secret had not been guessed.\nThe game ends only with 4 0, and there is no limit on attempts.",
          "Il programma è terminato dopo il tentativo %s (%s), anche se il segreto non era stato indovinato.\nLa partita finisce solo con 4 0, e non c'è un limite ai tentativi.");
  private static final Words NO_COUNTS =
      new Words(
          "The program did not print the two counts for attempt %s (%s).",
          "Il programma non ha stampato i due conteggi per il tentativo %s (%s).");
  private static final Words STILL_READING =
      new Words(
          "It is waiting for more input. A guess is four digits on one line, with no spaces: four %d in scanf wait for four numbers, and so does a space or \\n at the end of the format.",
          "Aspetta altro input. Un tentativo è fatto di quattro cifre su una riga, senza spazi: quattro %d in scanf aspettano quattro numeri, e anche uno spazio o \\n in fondo al formato fa aspettare.");
  private static final Words CANNOT_WIN =
      new Words(
          "The judge could not win a game, because the counts fit no secret.\nMend the group \"answers\" first.",
          "Il giudice non è riuscito a vincere una partita, perché i conteggi non corrispondono a nessun segreto.\nCorreggi prima il gruppo \"answers\".");

  private Breakdown() {}

  static Ruling of(Game game) {
    return why(game).reject().showing("", game.transcript());
  }

  private static Words why(Game game) {
    int attempt = game.guesses().size();
    if (attempt == 0) {
      return NO_GAME;
    }
    Code guess = game.guesses().get(attempt - 1);
    if (game.unanswered()) {
      Words noCounts = NO_COUNTS.with(attempt, guess);
      boolean reading = !game.quit() && game.lastScreen().lines().isEmpty();
      return reading ? noCounts.then(STILL_READING) : noCounts;
    }
    return game.quit() ? QUIT.with(attempt, guess) : CANNOT_WIN;
  }
}
