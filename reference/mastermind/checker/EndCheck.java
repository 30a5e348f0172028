import arbitro.api.Ruling;

/** What a program does once the judge has won. */
final class EndCheck {
  private static final Words WRONG_LINE =
      new Words(
          "After 4 0 at attempt %s the program must print \"%s\".",
          "Dopo il 4 0 al tentativo %s il programma deve stampare \"%s\".");
  private static final Words GOES_ON =
      new Words(
          "The program asks for another guess after 4 0.\nOne run is one game: end after the closing line.",
          "Il programma chiede un altro tentativo dopo il 4 0.\nOgni esecuzione è una sola partita: termina dopo la riga finale.");

  private EndCheck() {}

  static Ruling closingLine(Game game) {
    if (!game.won()) {
      return Breakdown.of(game);
    }
    int attempts = game.turns().size();
    String line = "Bravo, hai indovinato in " + attempts + " tentativi!";
    String printed = withoutSpaces(game.lastScreen().text());
    boolean singular =
        attempts == 1 && printed.contains(withoutSpaces(line.replace("tentativi", "tentativo")));
    if (singular || printed.contains(withoutSpaces(line))) {
      return Ruling.accept();
    }
    return WRONG_LINE
        .with(attempts, line)
        .reject()
        .showing(Counts.WIN + "\n" + line + "\n", game.lastScreen().text());
  }

  /** A program that does not end when its input closes meets the time limit. */
  static Ruling ending(Game game) {
    if (!game.won()) {
      return Breakdown.of(game);
    }
    Screen screen = game.lastScreen();
    if (screen.promptNumber().isEmpty()) {
      // Text after the counts and the closing line is most likely "press Enter".
      if (screen.lines().size() > 2) {
        game.program().writeLine("");
      }
      screen = new Screen(screen.text() + game.program().finish());
    }
    return screen.promptNumber().isEmpty()
        ? Ruling.accept()
        : GOES_ON.reject().showing("", screen.text());
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("[ \\t]", "");
  }
}
