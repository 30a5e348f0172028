package arbitro.judge;

import arbitro.language.Executable;
import arbitro.language.jvm.UnitResult;
import arbitro.language.jvm.UnitTests;
import arbitro.model.Blob;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Criterion;
import arbitro.sandbox.Outcome;

/** Lets one method of the instructor's JUnit class decide. */
record UnitTestJudge(Criterion.UnitTest test) implements Judge {
  @Override
  public Finding judge(Attempt attempt, Answer expected) {
    UnitResult result =
        new UnitTests(attempt.steps(), attempt.executable(), attempt.test().run(), test.className())
            .result(test.method());
    if (result instanceof UnitResult.Failed failed) {
      Executable.Fault fault = failed.fault();
      return Finding.failed(
          fault.verdict(), Explanation.of(fault.kind(), fault.message()).withNotes(fault.notes()));
    }
    if (result instanceof UnitResult.Unreported unreported) {
      return cutShort(attempt, unreported.outcome());
    }
    return Finding.ACCEPTED;
  }

  private static Finding cutShort(Attempt attempt, Outcome outcome) {
    // The output is the harness's own, and no student's business.
    Outcome silent =
        new Outcome(
            outcome.ending(),
            outcome.code(),
            Blob.EMPTY,
            outcome.errors(),
            outcome.files(),
            outcome.usage());
    return attempt
        .faultOf(silent)
        .filter(found -> !found.kind().endsWith("/exit-code"))
        .orElseGet(
            () ->
                Finding.failed(
                    Verdict.RUNTIME_ERROR,
                    Explanation.of(
                        "unreported", Message.of("language.unit-unreported", outcome.code()))))
        .using(outcome.usage());
  }
}
