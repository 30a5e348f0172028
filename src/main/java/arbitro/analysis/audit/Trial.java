package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.grading.Candidate;
import arbitro.judge.Finding;
import arbitro.model.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * A mutant's run through some probes, up to its first failure.
 *
 * @param killer present when it was killed
 */
record Trial(Mutant mutant, Fate fate, Optional<Kill> killer) {
  private static final int MOST_AT_ONCE = 8;

  /** What became of a mutant. */
  enum Fate {
    KILLED,
    SURVIVED,
    UNBUILT,
    UNTRIED,
    UNDECIDED
  }

  /** The first probe that a mutant failed, and how many it had passed. */
  record Kill(Probe probe, Finding finding, int passedBefore) {}

  /**
   * Takes the probes in growing batches: the first usually kills, and a survivor needs them all.
   */
  static Trial run(Inquiry inquiry, Mutant mutant, List<Probe> probes, Deadline deadline) {
    if (deadline.passed()) {
      return new Trial(mutant, Fate.UNTRIED, Optional.empty());
    }
    Candidate candidate = mutant.candidate(inquiry.battery());
    Fate fate = Fate.SURVIVED;
    int next = 0;
    while (next < probes.size() && !deadline.passed()) {
      List<Probe> batch =
          probes.subList(
              next, Math.min(probes.size(), next + Math.min(MOST_AT_ONCE, 1 + next / 4)));
      for (Finding finding :
          inquiry.workers().map(batch, probe -> probe.judge(inquiry.battery(), candidate))) {
        Probe probe = probes.get(next);
        if (Failure.isFault(finding.verdict())) {
          return new Trial(mutant, Fate.KILLED, Optional.of(new Kill(probe, finding, next)));
        }
        if (finding.verdict() == Verdict.COMPILE_ERROR) {
          return new Trial(mutant, Fate.UNBUILT, Optional.empty());
        }
        inquiry.noteJudgeError(probe.test(), finding);
        fate = finding.passed() ? fate : Fate.UNDECIDED;
        next++;
      }
    }
    return new Trial(mutant, next < probes.size() ? Fate.UNTRIED : fate, Optional.empty());
  }

  /** The id of the test that killed the mutant; empty when none did. */
  String killerId() {
    return killer.map(kill -> kill.probe().test().id()).orElse("");
  }
}
