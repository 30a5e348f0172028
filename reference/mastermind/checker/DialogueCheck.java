import arbitro.api.Ruling;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The prompts and the lines of a game, whether or not its counts are right. */
final class DialogueCheck {
  private static final Pattern COUNTS_LINE = Pattern.compile("\\d+[ \\t]*\\d+");
  private static final Words NO_PROMPT =
      new Words(
          "Before attempt %1$s the program must print \"Tentativo n. %1$s\".",
          "Prima del tentativo %1$s il programma deve stampare \"Tentativo n. %1$s\".");
  private static final Words WRONG_NUMBER =
      new Words(
          "The prompt of attempt %s says \"Tentativo n. %s\".\nAttempts are numbered 1, 2, 3 and so on.",
          "La richiesta del tentativo %s dice \"Tentativo n. %s\".\nI tentativi si numerano 1, 2, 3 e così via.");
  private static final Words NOT_JUST_COUNTS =
      new Words(
          "The answer to attempt %s must be a line with the two counts and nothing else, such as \"%s\".",
          "La risposta al tentativo %s deve essere una riga con i due conteggi e nient'altro, come \"%s\".");
  private static final Words EXTRA_TEXT =
      new Words(
          "The program prints \"%s\", which is neither a prompt nor an answer.\nText of your own may come only before the first prompt.",
          "Il programma stampa \"%s\", che non è né una richiesta né una risposta.\nAltro testo può comparire solo prima della prima richiesta.");

  private DialogueCheck() {}

  static Ruling numbering(Game game) {
    for (int attempt = 1; attempt <= game.guesses().size(); attempt++) {
      Screen screen = game.screens().get(attempt - 1);
      Optional<Integer> number = screen.promptNumber();
      if (!number.equals(Optional.of(attempt))) {
        Words words =
            number.isEmpty() ? NO_PROMPT.with(attempt) : WRONG_NUMBER.with(attempt, number.get());
        String counts = attempt == 1 ? "" : game.turns().get(attempt - 2).counts() + "\n";
        return words.reject().showing(counts + "Tentativo n. " + attempt, screen.text());
      }
    }
    return playable(game);
  }

  static Ruling layout(Game game) {
    for (int attempt = 0; attempt <= game.turns().size(); attempt++) {
      Screen screen = game.screens().get(attempt);
      List<String> lines = screen.lines();
      if (attempt > 0 && !COUNTS_LINE.matcher(lines.get(0)).matches()) {
        Counts counts = game.turns().get(attempt - 1).counts();
        return NOT_JUST_COUNTS
            .with(attempt, counts)
            .reject()
            .showing(counts.toString(), lines.get(0));
      }
      // What follows the last answer is for the tests of the closing line and the ending.
      Optional<String> extra =
          attempt < game.turns().size() ? extraText(screen, attempt == 0) : Optional.empty();
      if (extra.isPresent()) {
        return EXTRA_TEXT.with(extra.get()).reject().showing("", game.transcript());
      }
    }
    return playable(game);
  }

  /** A misspelt prompt is not extra text: the test of the numbering charges for it. */
  private static Optional<String> extraText(Screen screen, boolean opening) {
    Optional<String> afterPrompt = screen.afterPrompt().lines().stream().findFirst();
    List<String> lines = screen.lines();
    if (afterPrompt.isPresent() || opening || lines.size() <= 2) {
      return afterPrompt;
    }
    return Optional.of(lines.get(1));
  }

  /** It takes two prompts to see that they count. */
  private static Ruling playable(Game game) {
    return game.turns().size() >= 2 || game.won() ? Ruling.accept() : Breakdown.of(game);
  }
}
