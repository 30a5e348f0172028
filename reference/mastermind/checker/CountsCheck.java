import arbitro.api.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The groups {@code answers} and {@code repeats}: do the counts fit one secret? */
final class CountsCheck {
  /** A limit on attempts is a fault of the dialogue. Ending sooner than this is no game at all. */
  private static final int FAIR_CHANCE = 10;

  private static final int TOO_MUCH_LUCK = 5;
  private static final Words ANY_GUESS_WINS =
      new Words(
          "The program says 4 0 to guesses that are not its secret: the judge won %s games in a row by sheer luck.",
          "Il programma risponde 4 0 a tentativi che non sono il suo segreto: il giudice ha vinto %s partite di fila per pura fortuna.");

  private CountsCheck() {}

  static Ruling judge(Plan plan, Match match) {
    List<Game> aside = new ArrayList<>();
    List<Game> judged = new ArrayList<>();
    int lucky = 0;
    while (!enough(plan, judged) && match.canGoOn()) {
      Game game = match.next();
      lucky = game.wonByLuck() && sound(plan, game) ? lucky + 1 : 0;
      if (lucky == TOO_MUCH_LUCK) {
        return ANY_GUESS_WINS.with(lucky).reject();
      }
      if (lucky > 0 || belongsElsewhere(plan, game)) {
        aside.add(game);
      } else if (sound(plan, game)) {
        judged.add(game);
      } else {
        return rejection(game);
      }
    }
    Stream<Game> lastResort = judged.isEmpty() ? aside.stream() : Stream.empty();
    return lastResort
        .filter(game -> !sound(plan, game))
        .findFirst()
        .map(CountsCheck::rejection)
        .orElse(Ruling.accept());
  }

  private static boolean enough(Plan plan, List<Game> judged) {
    return judged.size() >= plan.games()
        && (plan.secrets() != Plan.Secrets.SOME_REPEATING
            || judged.stream()
                .flatMap(game -> game.secret().stream())
                .anyMatch(Code::repeatsADigit));
  }

  /** Whatever went wrong in such a game, another test charges for it. */
  private static boolean belongsElsewhere(Plan plan, Game game) {
    if (plan.secrets() == Plan.Secrets.DISTINCT) {
      return game.secret().map(Code::repeatsADigit).orElse(true);
    }
    return plan.check() == Plan.Check.REPEATS && !plainGuessesFit(game);
  }

  private static boolean plainGuessesFit(Game game) {
    List<Turn> plain = game.turns().stream().filter(turn -> !turn.guess().repeatsADigit()).toList();
    return game.secret()
        .filter(secret -> plain.stream().allMatch(turn -> turn.fits(secret)))
        .isPresent();
  }

  private static boolean sound(Plan plan, Game game) {
    boolean gaveUp = game.turns().size() >= FAIR_CHANCE && !game.lastScreen().congratulates();
    return game.consistent()
        && !game.unanswered()
        && (!game.quit() || gaveUp || plan.check() == Plan.Check.REPEATS);
  }

  private static Ruling rejection(Game game) {
    return game.consistent() ? Breakdown.of(game) : Contradiction.in(game);
  }
}
