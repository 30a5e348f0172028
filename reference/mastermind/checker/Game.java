import arbitro.api.Dialogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One run of the program: the judge's guesses, and all that the program printed. */
final class Game {
  private static final Pattern SAYS_FOUR = Pattern.compile("\\s*4\\s*0\\s*");
  private static final Pattern SAYS_BRAVO = Pattern.compile("Bravo.*tentativ");

  private final Dialogue program;
  private final Plan plan;
  private final Solver solver = new Solver();
  private final List<Code> guesses = new ArrayList<>();
  private final List<Screen> screens = new ArrayList<>();
  private final List<Turn> turns = new ArrayList<>();
  private boolean probed;

  Game(Dialogue program, Plan plan) {
    this.program = program;
    this.plan = plan;
    screens.add(new Screen(program.read()));
  }

  /**
   * Types the plan's guesses, then others until the secret is known. It wins only by accident.
   *
   * @param spared earlier secrets, which would cut the game short again if they never change
   */
  void probe(List<Code> spared) {
    for (String step : plan.guesses()) {
      Optional<Code> guess =
          step.matches("\\d+")
              ? Optional.of(new Code(step)).filter(code -> !spared.contains(code))
              : deduce(spared)
                  .flatMap(
                      secret ->
                          Optional.of(Plan.spell(step, secret))
                              .filter(code -> !code.equals(secret)));
      guess.filter(code -> plan.allows(code) && !over()).ifPresent(this::ask);
    }
    deduce(spared);
    probed = !won();
  }

  /** Types the secret; a program that miscounts may need more than one try. */
  void win() {
    while (!over() && !solver.lost()) {
      ask(solver.question().or(solver::secret).orElseThrow());
    }
  }

  /** The secret, as far as the answers tell. */
  Optional<Code> secret() {
    return solver.secret();
  }

  boolean consistent() {
    return solver.consistent();
  }

  /** Whether the program has said that the last guess is right. */
  boolean won() {
    if (turns.isEmpty() || unanswered()) {
      return false;
    }
    Turn last = turns.get(turns.size() - 1);
    return solver.lost()
        ? last.counts().correct() == Code.LENGTH
        : solver.secret().equals(Optional.of(last.guess()));
  }

  /** Whether a guess won before the judge had tried all that it meant to. */
  boolean wonByLuck() {
    return won() && !probed;
  }

  /** Whether the last guess got no counts. */
  boolean unanswered() {
    return guesses.size() > turns.size();
  }

  /** Whether the program ended although nobody had won. */
  boolean quit() {
    return program.ended() && !won();
  }

  Dialogue program() {
    return program;
  }

  List<Code> guesses() {
    return guesses;
  }

  /** The guesses that got counts. */
  List<Turn> turns() {
    return turns;
  }

  /** What came before the first guess, and then after each guess. */
  List<Screen> screens() {
    return screens;
  }

  Screen lastScreen() {
    return screens.get(screens.size() - 1);
  }

  /** The game as it looked on the terminal. */
  String transcript() {
    StringBuilder text = new StringBuilder(screens.get(0).text());
    for (int i = 0; i < guesses.size(); i++) {
      text.append(guesses.get(i)).append('\n').append(screens.get(i + 1).text());
    }
    return text.toString();
  }

  private Optional<Code> deduce(List<Code> spared) {
    while (!over() && !solver.lost() && solver.secret().isEmpty()) {
      ask(turns.isEmpty() ? Solver.opening(spared) : solver.question().orElseThrow());
    }
    return solver.secret();
  }

  private boolean over() {
    return program.ended() || unanswered() || won();
  }

  private void ask(Code guess) {
    boolean shouldWin = solver.secret().equals(Optional.of(guess));
    guesses.add(guess);
    program.writeLine(guess.digits());
    Screen screen =
        new Screen(shouldWin ? program.readUntil(this::enoughOfTheEnd) : program.read());
    screens.add(screen);
    screen
        .counts()
        .map(counts -> new Turn(guesses.size(), guess, counts))
        .ifPresent(
            turn -> {
              turns.add(turn);
              solver.learn(turn);
            });
  }

  /** A program that hangs after the win must fail only the test that is about ending. */
  private boolean enoughOfTheEnd(String line) {
    return switch (plan.check()) {
      case ENDING -> false;
      case CLOSING_LINE, LAYOUT -> SAYS_BRAVO.matcher(line).find();
      default -> SAYS_FOUR.matcher(new Screen(line).text()).matches();
    };
  }
}
