package arbitro.analysis.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.grading.Battery;
import arbitro.model.Blob;
import arbitro.model.Hash;
import arbitro.model.JudgeException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Variant;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Shrinks a failed test's input against the exercise's validator and reference. */
public final class FailureShrinker {
  private static final int LEAST_PATIENCE = 10;
  private static final int MOST_PATIENCE = 200;
  private static final int MOST_SAMPLES = 50;

  private final Battery battery;
  private final Failure original;
  private final Charset charset;
  private final Map<Hash, Failure> failures = new HashMap<>();
  private int fruitless;

  private FailureShrinker(Battery battery, Failure original) {
    this.battery = battery;
    this.original = original;

    Blob input = original.test().run().input();
    // Either way the text maps back to the very same bytes.
    this.charset = Blob.of(input.text()).equals(input) ? UTF_8 : ISO_8859_1;
  }

  /** Whether a test has an input that the program reads, and a reference to answer another. */
  public static boolean applies(Case test, Variant variant) {
    boolean readsInput =
        test.criterion() instanceof Comparison
            || (test.criterion() instanceof Criterion.Checked checked && !checked.interactive());
    return readsInput && test.run().input().size() > 0 && variant.reference().isPresent();
  }

  /**
   * The same verdict and kind of fault on the smallest valid input found, which may be the test's.
   */
  public static Failure shrink(Battery battery, Failure failure, Deadline deadline) {
    return applies(failure.test(), failure.variant())
        ? new FailureShrinker(battery, failure).shrink(deadline)
        : failure;
  }

  private Failure shrink(Deadline deadline) {
    String input = inputOf(original.test());
    String smallest =
        Shrinker.shrink(
            input,
            validity(input),
            this::failsAlike,
            () -> fruitless < patience() && !deadline.passed());
    return failures.getOrDefault(testOf(smallest).run().input().hash(), original);
  }

  /** Evaluations in a row that may gain nothing. A short input is not worth a long wait. */
  private int patience() {
    return Math.min(MOST_PATIENCE, LEAST_PATIENCE + original.test().run().input().size() / 2);
  }

  private Predicate<String> validity(String input) {
    if (battery.exercise().authoring().validators().isEmpty()) {
      List<String> others =
          battery.exercise().cases().stream().limit(MOST_SAMPLES).map(this::inputOf).toList();
      return new InputShape(input, others);
    }
    return text -> {
      try {
        return battery.inputs().objection(testOf(text)).isEmpty();
      } catch (JudgeException e) {
        // A validator that trips over a mangled input has not accepted it.
        return false;
      }
    };
  }

  private boolean failsAlike(String text) {

    Optional<Failure> failure =
        battery
            .answeredUnder(testOf(text), original.variant())
            .map(original::on)
            .filter(found -> found.finding().kind().equals(original.finding().kind()))
            .filter(found -> referencePasses(found.test()));
    failure.ifPresent(found -> failures.put(found.test().run().input().hash(), found));
    fruitless = failure.isPresent() ? 0 : fruitless + 1;
    return failure.isPresent();
  }

  /** A checker may reject every output for an input that makes no sense. */
  private boolean referencePasses(Case test) {
    Variant variant = original.variant();
    return test.criterion() instanceof Comparison
        || battery.asReference(battery.reference(variant).orElseThrow(), variant, test).passed();
  }

  private String inputOf(Case test) {
    return new String(test.run().input().bytes(), charset);
  }

  private Case testOf(String text) {
    return original.test().withInput(original.test().id(), Blob.of(text.getBytes(charset)));
  }
}
