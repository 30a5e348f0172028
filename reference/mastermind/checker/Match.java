import arbitro.api.Dialogue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;

/** The games of one test. They start only when a check asks, since most need just a few. */
final class Match {
  /** A program that draws properly repeats its first secret this often once in 10^11 times. */
  private static final int SAME_SECRETS = 4;

  private final Plan plan;
  private final Iterator<Dialogue> runs;
  private final List<Game> games = new ArrayList<>();

  Match(Plan plan, Iterator<Dialogue> runs) {
    this.plan = plan;
    this.runs = runs;
  }

  /** Whether another game can start, and might show something new. */
  boolean canGoOn() {
    boolean silent = !games.isEmpty() && games.stream().allMatch(game -> game.turns().isEmpty());
    return runs.hasNext() && !silent && !secretIsFixed();
  }

  /** Plays a game until its secret is known, without typing it. */
  Game nextProbed() {
    Game game = new Game(runs.next(), plan);
    // The tests of the secret repeat their guesses, so that equal secrets give equal games.
    boolean aboutSecret =
        plan.check() == Plan.Check.SECRET_VARIES || plan.check() == Plan.Check.SECRET_DIGITS;
    game.probe(aboutSecret ? List.of() : secrets());
    games.add(game);
    return game;
  }

  /** Plays a game to the win, unless that takes a leading zero and the test is not about those. */
  Game next() {
    Game game = nextProbed();
    boolean zero = game.secret().filter(Code::startsWithZero).isPresent();
    if (!zero || plan.check() == Plan.Check.ANSWERS) {
      game.win();
    }
    return game;
  }

  /** The first game that is won in due course; failing that, the last one. */
  Game nextWon() {
    Game game = next();
    while (!clearlyWon(game) && canGoOn()) {
      game = next();
    }
    game.win();
    return game;
  }

  /** A program that swaps its counts also says 4 0, and goes on, when all four are misplaced. */
  private static boolean clearlyWon(Game game) {
    Screen last = game.lastScreen();
    return game.won()
        && !game.wonByLuck()
        && (last.congratulates() || last.promptNumber().isEmpty());
  }

  List<Game> games() {
    return games;
  }

  /** The secrets that the answers gave away, game by game. */
  List<Code> secrets() {
    return games.stream().flatMap(game -> game.secret().stream()).toList();
  }

  boolean secretIsFixed() {
    List<Code> secrets = secrets();
    return secrets.size() >= SAME_SECRETS && new HashSet<>(secrets).size() == 1;
  }
}
