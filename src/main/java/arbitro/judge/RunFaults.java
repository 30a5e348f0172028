package arbitro.judge;

import arbitro.language.Executable;
import arbitro.model.Limits;
import arbitro.model.Message;
import arbitro.model.Units;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The verdicts that a run earns by how it ended. This is the one place that ranks them. */
final class RunFaults {
  private static final Set<Integer> NAMED_SIGNALS = Set.of(4, 6, 7, 8, 11, 25, 31);

  private RunFaults() {}

  static Optional<Finding> of(Executable executable, RunSpec run, Outcome outcome) {
    Limits limits = run.limits();
    Optional<Finding> fault =
        switch (outcome.ending()) {
          case STOPPED -> Optional.empty();
          case OUTPUT_LIMIT ->
              passed(Verdict.OUTPUT_LIMIT, "output-limit", Units.showBytes(limits.outputBytes()));
          case MEMORY_LIMIT ->
              passed(Verdict.MEMORY_LIMIT, "memory-limit", Units.showBytes(limits.memoryBytes()));
          case CPU_LIMIT ->
              executable
                  .fault(run, outcome)
                  .map(RunFaults::told)
                  .or(() -> passed(Verdict.TIME_LIMIT, "cpu-limit", Units.show(limits.time())));
          case WALL_LIMIT -> passed(Verdict.TIME_LIMIT, "wall-limit", Units.show(limits.wall()));
          case EXITED, SIGNALLED ->
              executable.fault(run, outcome).map(RunFaults::told).or(() -> badEnd(run, outcome));
        };
    return fault.map(
        found ->
            new Finding(
                found.verdict(),
                found.credit(),
                found.explanation().map(why -> why.showingEndOf(outcome.output())),
                outcome.usage()));
  }

  private static Optional<Finding> passed(Verdict verdict, String kind, String limit) {
    return Optional.of(
        Finding.failed(verdict, Explanation.of(kind, Message.of("judge." + kind, limit))));
  }

  private static Finding told(Executable.Fault fault) {
    return Finding.failed(
        fault.verdict(), Explanation.of(fault.kind(), fault.message()).withNotes(fault.notes()));
  }

  private static Optional<Finding> badEnd(RunSpec run, Outcome outcome) {
    int code = outcome.code();
    OptionalInt wanted = run.expect().exitCode();
    Explanation why;
    if (outcome.ending() == Outcome.Ending.SIGNALLED) {
      why =
          Explanation.of(
              "signal-" + code,
              Message.of("judge.signal" + (NAMED_SIGNALS.contains(code) ? "-" + code : ""), code));
    } else if (wanted.isPresent() && wanted.getAsInt() != code) {
      why = Explanation.of("exit-code", Message.of("judge.exit-code", code, wanted.getAsInt()));
    } else {
      return Optional.empty();
    }
    return Optional.of(Finding.failed(Verdict.RUNTIME_ERROR, why.withErrors(outcome.errors())));
  }
}
