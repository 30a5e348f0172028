import arbitro.api.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Explains a game whose counts fit no secret. */
final class Contradiction {
  private static final Words IMPOSSIBLE =
      new Words(
          "No secret gives the answer %s to attempt %s (%s).",
          "Nessun segreto dà la risposta %s al tentativo %s (%s).");
  private static final Words CONFLICT =
      new Words(
          "The answers to attempts %s contradict each other: no secret gives them all.",
          "Le risposte ai tentativi %s si contraddicono: nessun segreto le dà tutte.");
  private static final Words ANSWERED =
      new Words("Attempt %s: %s was answered %s.", "Tentativo %s: a %s è stato risposto %s.");
  private static final Words BEST_FIT =
      new Words(
          "The secret that fits best is %s. Against it, %s gives %s, not %s.",
          "Il segreto più plausibile è %s. Con questo segreto, %s dà %s, non %s.");

  private Contradiction() {}

  static Ruling in(Game game) {
    List<Turn> turns = game.turns();
    Code secret = game.secret().filter(code -> game.won()).orElseGet(() -> bestFit(turns));
    Turn wrong = turns.stream().filter(turn -> !turn.fits(secret)).findFirst().orElseThrow();
    List<Turn> conflict = smallestConflict(turns, wrong);
    Optional<Words> cause = Mistake.behind(turns, secret).map(Mistake::words);
    Words words = headline(conflict);
    words = cause.map(words::then).orElse(words);
    for (Turn turn : conflict.size() > 1 ? conflict : List.<Turn>of()) {
      words = words.then(ANSWERED.with(turn.number(), turn.guess(), turn.counts()));
    }
    return words
        .then(
            BEST_FIT.with(secret, wrong.guess(), Counts.of(secret, wrong.guess()), wrong.counts()))
        .reject()
        .showing(table(turns, turn -> Counts.of(secret, turn.guess())), table(turns, Turn::counts));
  }

  private static Words headline(List<Turn> conflict) {
    Turn last = conflict.get(conflict.size() - 1);
    if (conflict.size() == 1) {
      return IMPOSSIBLE.with(last.counts(), last.number(), last.guess());
    }
    String others =
        conflict.subList(0, conflict.size() - 1).stream()
            .map(turn -> Integer.toString(turn.number()))
            .collect(Collectors.joining(", "));
    return CONFLICT.with(new Words("%s and %s", "%s e %s").with(others, last.number()));
  }

  /** Turns that no secret fits, though one does once any of them is left out. */
  private static List<Turn> smallestConflict(List<Turn> turns, Turn wrong) {
    // A wrong answer beside the winning one is the easiest for a student to check.
    List<Turn> pair = List.of(wrong, turns.get(turns.size() - 1));
    List<Turn> conflict = new ArrayList<>(possible(pair) ? turns : pair);
    for (int i = conflict.size() - 1; i >= 0; i--) {
      Turn left = conflict.remove(i);
      if (possible(conflict)) {
        conflict.add(i, left);
      }
    }
    return conflict;
  }

  private static boolean possible(List<Turn> turns) {
    return Code.ALL.stream().anyMatch(secret -> turns.stream().allMatch(turn -> turn.fits(secret)));
  }

  private static Code bestFit(List<Turn> turns) {
    Code best = Code.ALL.get(0);
    int fewestWrong = Integer.MAX_VALUE;
    for (Code secret : Code.ALL) {
      int wrong = 0;
      for (Turn turn : turns) {
        wrong += turn.fits(secret) ? 0 : 1;
      }
      if (wrong < fewestWrong) {
        fewestWrong = wrong;
        best = secret;
      }
    }
    return best;
  }

  private static String table(List<Turn> turns, Function<Turn, Counts> counts) {
    return turns.stream()
        .map(
            turn ->
                "Tentativo n. %-2s %s   %s\n"
                    .formatted(turn.number(), turn.guess(), counts.apply(turn)))
        .collect(Collectors.joining());
  }
}
