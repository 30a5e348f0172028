package arbitro.judge.helper;

import arbitro.api.Ruling;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.JudgeException;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How external checkers and interactors are called: {@code input answer feedback_dir/ ARGS}. */
public final class IcpcProtocol {
  public static final Set<Integer> STATUSES = Set.of(Helper.ACCEPTS, Helper.REJECTS);

  // Named so that no file of a test or of the checker is likely to be in their way.
  private static final String INPUT = "judge.input";
  private static final String ANSWER = "judge.answer";
  private static final String FEEDBACK = "judge.feedback/";

  private IcpcProtocol() {}

  /** The Step that judges {@code output}, which the checker reads on standard input. */
  public static Step step(Helper checker, Question question, Blob output) {
    List<String> args =
        Stream.concat(Stream.of(INPUT, ANSWER, FEEDBACK), question.args().stream()).toList();
    FileTree files =
        question.files().with(INPUT, question.inputFile()).with(ANSWER, question.answerFile());
    return checker.step(output, args, files).withCollect(List.of(FEEDBACK));
  }

  /** The ruling in an outcome that ended with one of the {@link #STATUSES}. */
  public static Ruling ruling(Helper checker, Outcome outcome, Fraction scoreOutOf) {
    String message =
        feedback(outcome, "teammessage.txt")
            .or(() -> feedback(outcome, "judgemessage.txt"))
            .orElse("");
    if (outcome.code() == Helper.REJECTS) {
      return Ruling.reject(message);
    }
    try {
      Fraction credit =
          number(outcome, "score_multiplier.txt")
              .or(
                  () ->
                      number(outcome, "score.txt")
                          .filter(score -> !scoreOutOf.isZero())
                          .map(score -> score.dividedBy(scoreOutOf)))
              .orElse(Fraction.ONE)
              .min(Fraction.ONE);
      return Ruling.partial(
          credit.numerator().doubleValue() / credit.denominator().doubleValue(), message);
    } catch (IllegalArgumentException e) {
      throw new JudgeException(
          checker.program().origin() + " wrote a score that is negative or no number", e);
    }
  }

  private static Optional<Fraction> number(Outcome outcome, String file) {
    return feedback(outcome, file)
        .map(Double::parseDouble)
        .map(BigDecimal::valueOf)
        .map(Fraction::of);
  }

  private static Optional<String> feedback(Outcome outcome, String file) {
    return outcome
        .files()
        .get(FEEDBACK + file)
        .map(content -> content.text().strip())
        .filter(text -> !text.isEmpty());
  }
}
