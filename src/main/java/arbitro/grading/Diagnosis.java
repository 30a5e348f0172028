package arbitro.grading;

import arbitro.judge.Attempt;
import arbitro.judge.Explanation;
import arbitro.judge.Finding;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.BuildSpec.Sanitizer;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a failed test once more, in another way, to say more about why. No verdict changes. */
final class Diagnosis {
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private Diagnosis() {}

  /** Whether a second run could add anything. */
  static boolean helps(Case test, Finding finding) {
    boolean plainRun = test.criterion() instanceof Comparison || test.criterion().needsAnswer();
    return plainRun
        && (crashed(test, finding)
            || finding.verdict() == Verdict.TIME_LIMIT
            || finding.verdict() == Verdict.OUTPUT_LIMIT);
  }

  static List<Message> notes(Candidate candidate, Case test, Finding finding) {
    try {
      if (crashed(test, finding)) {
        Case checked =
            test.withBuild(
                test.build().withSanitizers(Set.of(Sanitizer.ADDRESS, Sanitizer.UNDEFINED)));
        return candidate
            .attempt(checked)
            .flatMap(Diagnosis::sanitizerReport)
            .map(Diagnosis::retold)
            .orElse(List.of());
      }
      return candidate.attempt(test).filter(Diagnosis::wantsMoreInput).isPresent()
          ? List.of(Message.of("judge.wants-input"))
          : List.of();
    } catch (JudgeException e) {
      // Sanitizers may not be installed, and the verdict stands without them.
      return List.of();
    }
  }

  private static boolean crashed(Case test, Finding finding) {
    // In C and C++, a recursion that never ends shows as a memory-limit.
    return (finding.kind().startsWith(Verdict.RUNTIME_ERROR.label() + "/signal")
            || finding.kind().endsWith("/memory-limit"))
        && !test.build().sanitizers().contains(Sanitizer.ADDRESS);
  }

  private static Optional<Explanation> sanitizerReport(Attempt attempt) {
    return Optional.of(attempt.ifClean(outcomes -> Finding.ACCEPTED))
        .filter(
            found ->
                found.verdict() == Verdict.MEMORY_ERROR || found.kind().endsWith("/stack-overflow"))
        .flatMap(Finding::explanation);
  }

  private static List<Message> retold(Explanation report) {
    return Stream.concat(
            Stream.of(Message.of("judge.rerun", report.message())), report.notes().stream())
        .toList();
  }

  /** Keeps the input open after its last byte, and sees whether the program comes to wait. */
  private static boolean wantsMoreInput(Attempt attempt) {
    Step first = attempt.step(0);
    Sandbox sandbox = attempt.steps().sandbox();
    if (sandbox.level() == Sandbox.Level.NONE) {
      // There, a program that sleeps cannot be told from one that reads.
      return false;
    }
    Step brief = first.withLimits(first.limits().withTime(PATIENCE));
    Outcome outcome =
        attempt
            .steps()
            .run(
                brief,
                "input kept open",
                step -> {
                  try (Running running = sandbox.start(step, Sandbox.Streams.WATCHED_PIPES)) {
                    running.send(step.input().bytes());
                    Running.Event event = running.next();
                    while (event instanceof Running.Printed) {
                      event = running.next();
                    }
                    running.stop();
                    // Only the answer is kept, and a time-limit here deserves no second run.
                    return new Outcome(
                        Outcome.Ending.EXITED,
                        event instanceof Running.Waiting ? 1 : 0,
                        Blob.EMPTY,
                        Blob.EMPTY,
                        FileTree.EMPTY,
                        Outcome.Usage.NONE);
                  }
                });
    return outcome.code() == 1;
  }
}
