import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/**
 * Keeps the secrets that fit every answer so far. When none does, it falls back on looser readings
 * of the answers, so that a program that miscounts can still be judged on its dialogue and secret.
 */
final class Solver {
  private static final int GUESSES_COMPARED = 12;
  private static final int SECRETS_SAMPLED = 200;

  /** No repeated digit and no leading zero: other tests are about those. */
  private static final List<Code> PLAIN_GUESSES = plainGuesses();

  /** How to understand the program's answers, from the most trusting to the least. */
  private enum Reading {
    AS_STATED,
    SWAPPED,
    FIRST_COUNT_ONLY;

    boolean fits(Code secret, Turn turn) {
      Counts due = Counts.of(secret, turn.guess());
      return switch (this) {
        case AS_STATED -> due.equals(turn.counts());
        case SWAPPED -> due.swapped().equals(turn.counts());
        case FIRST_COUNT_ONLY -> due.correct() == turn.counts().correct();
      };
    }

    /** Equal for two secrets that this guess would not tell apart. */
    int outcome(Code secret, Code guess) {
      Counts due = Counts.of(secret, guess);
      return due.correct() * (Code.LENGTH + 1) + (this == FIRST_COUNT_ONLY ? 0 : due.misplaced());
    }
  }

  private final List<Turn> turns = new ArrayList<>();
  private Reading reading = Reading.AS_STATED;
  private List<Code> secrets = Code.ALL;

  void learn(Turn turn) {
    turns.add(turn);
    secrets = fitting(secrets, turn);
    while (secrets.isEmpty() && reading != Reading.FIRST_COUNT_ONLY) {
      reading = Reading.values()[reading.ordinal() + 1];
      secrets = Code.ALL;
      turns.forEach(earlier -> secrets = fitting(secrets, earlier));
    }
  }

  /** Whether one secret gives all the answers by the statement's rule. */
  boolean consistent() {
    return reading == Reading.AS_STATED;
  }

  /** Whether the answers fit no secret, however they are read. */
  boolean lost() {
    return secrets.isEmpty();
  }

  /** The secret, once only one is left. */
  Optional<Code> secret() {
    return secrets.size() == 1 ? Optional.of(secrets.get(0)) : Optional.empty();
  }

  /** A plain guess to start with: any is as good as another. */
  static Code opening(List<Code> spared) {
    return PLAIN_GUESSES.stream()
        .filter(guess -> !spared.contains(guess))
        .findFirst()
        .orElseThrow();
  }

  /** A plain guess that cannot win, and whose answer rules out some of the secrets left. */
  Optional<Code> question() {
    if (secrets.size() < 2) {
      return Optional.empty();
    }
    int stride = Math.max(1, secrets.size() / SECRETS_SAMPLED);
    Optional<Code> best = Optional.empty();
    int fewestLeft = Integer.MAX_VALUE;
    int compared = 0;
    for (int i = 0; i < PLAIN_GUESSES.size() && compared < GUESSES_COMPARED; i++) {
      Code guess = PLAIN_GUESSES.get((i + turns.size() * GUESSES_COMPARED) % PLAIN_GUESSES.size());
      OptionalInt left = secretsLeft(guess, stride);
      if (left.isPresent() && !turns.stream().allMatch(turn -> reading.fits(guess, turn))) {
        compared++;
        if (left.getAsInt() < fewestLeft) {
          fewestLeft = left.getAsInt();
          best = Optional.of(guess);
        }
      }
    }
    return best;
  }

  /** In proportion to how many secrets the answer leaves on average; empty if it tells nothing. */
  private OptionalInt secretsLeft(Code guess, int stride) {
    int[] sizes = new int[Code.LENGTH * (Code.LENGTH + 1) + 1];
    int sampled = 0;
    int pairs = 0;
    for (int i = 0; i < secrets.size(); i += stride) {
      int outcome = reading.outcome(secrets.get(i), guess);
      pairs += 2 * sizes[outcome] + 1;
      sizes[outcome]++;
      sampled++;
    }
    return pairs == sampled * sampled ? OptionalInt.empty() : OptionalInt.of(pairs);
  }

  private List<Code> fitting(List<Code> codes, Turn turn) {
    return codes.stream().filter(secret -> reading.fits(secret, turn)).toList();
  }

  private static List<Code> plainGuesses() {
    List<Code> guesses = new ArrayList<>(Code.ALL);
    guesses.removeIf(guess -> guess.repeatsADigit() || guess.startsWithZero());
    // A fixed seed: the same secret always gets the same game.
    Collections.shuffle(guesses, new Random(1));
    return List.copyOf(guesses);
  }
}
