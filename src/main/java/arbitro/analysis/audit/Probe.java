package arbitro.analysis.audit;

import arbitro.grading.Battery;
import arbitro.grading.Candidate;
import arbitro.judge.Finding;
import arbitro.model.Limits;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A test as the mutants of one variant's reference face it. */
record Probe(Case test, Variant variant) {
  private static final Duration REFERENCE_TIME = Duration.ofSeconds(10);
  private static final Duration SLACK = Duration.ofMillis(500);
  private static final int SLOWDOWN = 4;

  /**
   * Runs the unchanged reference, and gives its mutants a few times as long: many of them loop.
   * Empty when the reference itself does not pass.
   */
  static Optional<Probe> calibrated(Battery battery, Variant variant, Case test) {
    Limits given = test.run().limits();
    Limits generous = given.withTime(Collections.max(List.of(REFERENCE_TIME, given.time())));
    Finding baseline =
        new Probe(limited(test, generous), variant)
            .judge(battery, battery.reference(variant).orElseThrow());
    Duration used = baseline.usage().cpu();
    Duration tight =
        Collections.min(List.of(given.time(), used.multipliedBy(SLOWDOWN).plus(SLACK)));
    Duration time = Collections.max(List.of(tight, used.multipliedBy(2)));
    // The wall limit stays long, or a busy machine would kill mutants that no test does.
    Duration wall = Collections.max(List.of(given.wall(), time.multipliedBy(3)));
    Limits limits = new Limits(time, wall, given.memoryBytes(), given.outputBytes());
    return baseline.passed()
        ? Optional.of(new Probe(limited(test, limits), variant))
        : Optional.empty();
  }

  private static Case limited(Case test, Limits limits) {
    return test.withRun(test.run().withLimits(limits));
  }

  Finding judge(Battery battery, Candidate program) {
    return battery.asReference(program, variant, test);
  }
}
