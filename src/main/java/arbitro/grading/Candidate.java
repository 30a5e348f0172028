package arbitro.grading;

import arbitro.judge.Attempt;
import arbitro.judge.Explanation;
import arbitro.judge.Finding;
import arbitro.judge.Judge;
import arbitro.judge.Judges;
import arbitro.language.Build;
import arbitro.language.Source;
import arbitro.model.JudgeException;
import arbitro.model.Memo;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Answer;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A program being evaluated. It is built once for each distinct spec. Safe for many threads. */
public final class Candidate {
  private final Evaluator evaluator;
  private final Source source;
  private final Memo<BuildSpec, Build> builds = new Memo<>();
  private final Memo<BuildSpec, Boolean> joins = new Memo<>();

  Candidate(Evaluator evaluator, Source source) {
    this.evaluator = evaluator;
    this.source = source;
  }

  public Source source() {
    return source;
  }

  /** The build for a test: the joint one if that works, or else the test's own. */
  public Build build(BuildSpec spec) {
    BuildSpec joint = evaluator.joint(spec);
    return joins.get(spec, () -> serves(joint, spec)) ? built(joint) : built(spec);
  }

  /** When parts have a main each, the joint build would run the same one for every test. */
  private boolean serves(BuildSpec joint, BuildSpec spec) {
    return !joint.equals(spec)
        && source.main(spec).map(main -> source.main(joint).equals(Optional.of(main))).orElse(true)
        && built(joint) instanceof Build.Built;
  }

  private Build built(BuildSpec spec) {
    return builds.get(spec, () -> source.build(spec));
  }

  /** The program facing a test; empty when it does not build for it. */
  public Optional<Attempt> attempt(Case test) {
    return build(test.build()) instanceof Build.Built built
        ? Optional.of(new Attempt(evaluator.steps(), source, built.executable(), test))
        : Optional.empty();
  }

  /**
   * The findings on one test, by variant name. A fault of the judge is a finding too.
   *
   * @param test with its answers, as a {@link Battery} gives it
   */
  public Map<String, Finding> evaluate(Case test) {
    try {
      if (build(test.build()) instanceof Build.Failed failed) {
        return forEveryVariant(
            Finding.failed(
                Verdict.COMPILE_ERROR,
                Explanation.of(failed.firstError(), Message.of("judge.compile-error"))));
      }
      Attempt attempt = attempt(test).orElseThrow();
      Judge judge = Judges.of(test.criterion(), evaluator.helpers());
      Map<String, Finding> findings = new HashMap<>();
      // Variants that expect the same share one Answer object, so it is judged once.
      IdentityHashMap<Answer, Finding> judged = new IdentityHashMap<>(2);
      for (Variant variant : evaluator.exercise().variants()) {
        Answer expected = test.answers().getOrDefault(variant.name(), Answer.NONE);
        findings.put(
            variant.name(),
            judged.computeIfAbsent(expected, answer -> judge.judge(attempt, answer)));
      }
      return findings;
    } catch (JudgeException e) {
      return forEveryVariant(
          Finding.failed(Verdict.JUDGE_ERROR, Message.literal(String.valueOf(e.getMessage()))));
    }
  }

  Map<String, Finding> forEveryVariant(Finding finding) {
    return evaluator.exercise().variants().stream()
        .collect(Collectors.toMap(Variant::name, variant -> finding));
  }
}
