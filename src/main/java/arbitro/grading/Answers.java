package arbitro.grading;

import arbitro.judge.Attempt;
import arbitro.judge.Finding;
import arbitro.judge.Judges;
import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Memo;
import arbitro.model.Program;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Case;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.Variant;
import arbitro.sandbox.Outcome;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gets expected outputs from the reference. */
final class Answers {
  private static final Duration LEAST_TIME = Duration.ofSeconds(10);
  private static final long LEAST_MEMORY = 1024 * Limits.MIB;

  private final Evaluator evaluator;
  private final Memo<Program, Candidate> references = new Memo<>();

  Answers(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  Candidate reference(Program program) {
    return references.get(program, () -> evaluator.reference(program));
  }

  /** The test as a variant's reference runs it. */
  static Case forReference(Case test, Variant variant) {
    RunSpec run = test.run();
    return test.withRun(
        run.withArgs(
            Stream.concat(variant.referenceArgs().stream(), run.args().stream()).toList()));
  }

  /** The test with an answer for every variant. */
  Case fill(Case test) {
    Map<String, Answer> answers = new HashMap<>();
    for (Variant variant : evaluator.exercise().variants()) {
      Optional<Answer> pinned = Optional.ofNullable(test.answers().get(variant.name()));
      Answer answer =
          variant
              .reference()
              .filter(unused -> test.criterion().needsAnswer())
              .filter(program -> pinned.isEmpty() || !isSample(program))
              .map(program -> fromReference(program, generous(forReference(test, variant)), pinned))
              .or(() -> pinned)
              .orElse(Answer.NONE);
      answers.put(
          variant.name(),
          answers.values().stream().filter(answer::equals).findFirst().orElse(answer));
    }
    return test.withAnswers(answers);
  }

  /** The test with one variant's answer, which the reference must find within the test's limits. */
  Optional<Case> fillUnder(Case test, Variant variant) {
    try {
      Answer answer =
          fromReference(
              variant.reference().orElseThrow(), forReference(test, variant), Optional.empty());
      return Optional.of(
          test.withAnswers(
              evaluator.exercise().variants().stream()
                  .collect(Collectors.toMap(Variant::name, any -> answer))));
    } catch (InputException | JudgeException e) {
      return Optional.empty();
    }
  }

  /** A package's answers stand by themselves: only {@code verify} holds its examples to them. */
  private boolean isSample(Program program) {
    return evaluator.exercise().authoring().samples().stream()
        .anyMatch(sample -> sample.program().equals(program));
  }

  /** The students' limits are not the reference's: it may be in a slower language. */
  private static Case generous(Case test) {
    Limits limits = test.run().limits();
    Duration time = Collections.max(List.of(LEAST_TIME, limits.time().multipliedBy(2)));
    return test.withRun(
        test.run()
            .withLimits(
                Limits.of(
                    time, Math.max(LEAST_MEMORY, 2 * limits.memoryBytes()), limits.outputBytes())));
  }

  private Answer fromReference(Program program, Case test, Optional<Answer> pinned) {
    Candidate reference = reference(program);
    Attempt attempt =
        new Attempt(
            evaluator.steps(),
            reference.source(),
            reference.build(test.build()).orRefuse(program),
            test);
    refuseUnless(
        attempt.ifClean(outcomes -> Finding.ACCEPTED),
        test,
        program.origin() + " fails on this test",
        "Mend the reference or the test");
    Outcome outcome = attempt.outcomes().get(0);
    for (String file : test.run().expect().outputFiles()) {
      if (outcome.files().get(file).isEmpty()) {
        throw new InputException(
            test.origin()
                + ": "
                + program.origin()
                + " does not write "
                + file
                + ". Mend the reference, or `output-files`");
      }
    }
    if (pinned.isEmpty()) {
      return new Answer(outcome.output(), outcome.files());
    }
    Answer answer = new Answer(pinned.get().output(), outcome.files().under(pinned.get().files()));
    refuseUnless(
        Judges.of(test.criterion(), evaluator.helpers()).judge(attempt, answer),
        test,
        program.origin() + " does not give this test's pinned answer",
        "Mend whichever is wrong");
    return answer;
  }

  private static void refuseUnless(Finding finding, Case test, String problem, String mend) {
    finding
        .explanation()
        .ifPresent(
            why -> {
              throw new InputException(
                  test.origin()
                      + ": "
                      + problem
                      + " ("
                      + test.id()
                      + ", "
                      + finding.verdict().label()
                      + "). "
                      + why.message().in(Lang.EN)
                      + " "
                      + mend
                      + ".");
            });
  }
}
