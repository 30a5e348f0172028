package arbitro.judge;

import arbitro.judge.compare.Cause;
import arbitro.judge.compare.Mismatch;
import arbitro.model.Blob;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Comparison;
import arbitro.sandbox.Outcome;
import java.util.List;
import java.util.Optional;

/** Compares a program's output, and its output files, with the expected ones. */
record ComparisonJudge(Comparison rule) implements Judge {
  @Override
  public Finding judge(Attempt attempt, Answer expected) {
    List<String> files = attempt.test().run().expect().outputFiles();
    return attempt.ifClean(
        outcomes -> {
          for (Outcome outcome : outcomes) {
            Optional<Finding> wrong = compare("", expected.output(), outcome.output(), outcome);
            for (String file : files) {
              wrong = wrong.or(() -> compareFile(file, expected, outcome));
            }
            if (wrong.isPresent()) {
              return wrong.get();
            }
          }
          return Finding.ACCEPTED;
        });
  }

  private Optional<Finding> compareFile(String file, Answer expected, Outcome outcome) {
    Optional<Blob> written = outcome.files().get(file);
    if (written.isEmpty()) {
      return Optional.of(
          Finding.failed(
              Verdict.WRONG_ANSWER, Explanation.of("no-file", Message.of("judge.no-file", file))));
    }
    return expected
        .files()
        .get(file)
        .flatMap(wanted -> compare(file, wanted, written.get(), outcome));
  }

  private Optional<Finding> compare(String file, Blob expected, Blob actual, Outcome outcome) {
    return Mismatch.find(rule, file, expected, actual)
        .map(
            mismatch -> {
              Cause cause = mismatch.cause();
              Explanation why =
                  Explanation.of(cause.label(), mismatch.message())
                      .showing(mismatch.difference(), actual)
                      .withErrors(outcome.errors());
              if (cause != Cause.OTHER) {
                why = why.withNotes(List.of(Message.of("compare." + cause.label())));
              }
              return Finding.failed(
                  cause == Cause.SPACING ? Verdict.WRONG_FORMAT : Verdict.WRONG_ANSWER, why);
            });
  }
}
