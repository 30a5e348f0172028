package arbitro.analysis.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Hash;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The smallest failing input so far, and the bookkeeping that spares evaluations. */
final class Search {
  // Rejecting an invalid input runs no program under test, so a pass may waste more of those.
  private static final int INVALID_PER_EVALUATION = 16;

  private final Predicate<String> valid;
  private final Predicate<String> fails;
  private final BooleanSupplier mayGoOn;
  private final Map<Hash, Boolean> validity = new HashMap<>();
  private String best;
  private long patience;
  private long wasted;

  Search(String input, Predicate<String> valid, Predicate<String> fails, BooleanSupplier mayGoOn) {
    this.best = input;
    this.valid = valid;
    this.fails = fails;
    this.mayGoOn = mayGoOn;
  }

  String best() {
    return best;
  }

  boolean hasTime() {
    return mayGoOn.getAsBoolean();
  }

  /** Starts a pass that gives up after this many fruitless evaluations in a row. */
  void startPass(int evaluations) {
    patience = (long) evaluations * INVALID_PER_EVALUATION;
    wasted = 0;
  }

  boolean passGoesOn() {
    return wasted < patience && hasTime();
  }

  /** Asks about a text that is no candidate, to learn what the failure depends on. */
  boolean stillFails(String text) {
    return valid.test(text) && fails.test(text);
  }

  /** Adopts the candidate if it is smaller, valid, and still fails. */
  boolean attempt(String candidate) {
    boolean smaller =
        candidate.length() < best.length()
            || (candidate.length() == best.length() && candidate.compareTo(best) < 0);
    if (!smaller || !passGoesOn()) {
      return false;
    }
    Hash key = Hash.of(candidate.getBytes(UTF_8));
    Boolean known = validity.get(key);
    boolean isValid = known == null ? valid.test(candidate) : known;
    validity.put(key, isValid);
    if (known == null && isValid && fails.test(candidate)) {
      best = candidate;
      wasted = 0;
      return true;
    }
    wasted += isValid ? INVALID_PER_EVALUATION : 1;
    return false;
  }
}
