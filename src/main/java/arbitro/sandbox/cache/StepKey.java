package arbitro.sandbox.cache;

import arbitro.model.Hash;
import arbitro.model.Limits;
import arbitro.sandbox.Step;

/** The name under which a Step's outcome is kept. */
final class StepKey {
  private StepKey() {}

  /** {@code context} is whatever else the outcome depends on, such as the judge's own version. */
  static Hash of(Step step, String context) {
    Limits limits = step.limits();
    return Hash.builder()
        .add(context)
        .add(step.command())
        .add(step.env().keySet())
        .add(step.env().values())
        .add(step.program().hash())
        .add(step.files().hash())
        .add(step.input().hash())
        .add(step.collect())
        .add(limits.time().toMillis())
        .add(limits.wall().toMillis())
        .add(limits.memoryBytes())
        .add(limits.outputBytes())
        .add(step.toolchain().fingerprint())
        .add(step.profile().name())
        .build();
  }
}
