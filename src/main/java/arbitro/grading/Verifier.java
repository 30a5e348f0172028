package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.judge.compare.Mismatch;
import arbitro.model.Blob;
import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Units;
import arbitro.model.Verdict;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.Variant;
import arbitro.model.spec.Worth;
import arbitro.sandbox.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Proves an exercise sound before it is handed out. */
public final class Verifier {
  /**
   * One thing that must hold.
   *
   * @param problems empty when it holds
   * @param notices what could not be looked at
   */
  public record Proof(String claim, List<String> problems, List<String> notices) {
    static Proof of(String claim, Stream<String> problems) {
      return new Proof(claim, problems.toList(), List.of());
    }
  }

  private record Trial(Case test, Variant variant, Finding finding, Limits limits) {
    String name() {
      return test.id() + (variant.name().isEmpty() ? "" : " (" + variant.name() + ")");
    }
  }

  private final Battery battery;
  private final Exercise exercise;
  private final Workers workers;

  private Verifier(Battery battery) {
    this.battery = battery;
    this.exercise = battery.exercise();
    this.workers = battery.evaluator().workers();
  }

  /** Every proof that applies to the exercise. A fault of the judge is thrown. */
  public static List<Proof> verify(Evaluator evaluator) {
    String prepared = "The exercise's programs build, and the reference gives the pinned answers";
    Battery battery;
    try {
      battery = Battery.prepare(evaluator);
    } catch (InputException e) {
      return List.of(Proof.of(prepared, Stream.of(String.valueOf(e.getMessage()))));
    }
    Verifier verifier = new Verifier(battery);
    List<Proof> proofs = new ArrayList<>();
    if (battery.exercise().variants().stream()
        .anyMatch(variant -> variant.reference().isPresent())) {
      proofs.add(Proof.of(prepared, Stream.empty()));
      proofs.addAll(verifier.reference());
    }
    proofs.add(
        Proof.of(
            "No group is empty",
            battery.exercise().groups().stream()
                .filter(group -> group.cases().isEmpty())
                .map(group -> group.name() + " has no test")));
    if (!battery.exercise().authoring().validators().isEmpty()) {
      proofs.add(verifier.inputs());
    }
    proofs.add(verifier.emptyProgram());
    if (!battery.exercise().authoring().samples().isEmpty()) {
      proofs.add(new SampleProof(battery).prove());
    }
    return proofs;
  }

  /** These runs, under the students' limits, are not the ones that gave the answers. */
  private List<Proof> reference() {
    List<Trial> trials =
        exercise.variants().stream()
            .flatMap(
                variant ->
                    battery.reference(variant).stream()
                        .flatMap(reference -> trials(reference, variant)))
            .toList();
    List<Trial> failed = trials.stream().filter(trial -> !trial.finding().passed()).toList();
    Predicate<Trial> changed =
        trial ->
            trial.test().criterion() instanceof Comparison
                && Set.of(Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT)
                    .contains(trial.finding().verdict());
    return List.of(
        Proof.of(
            "The reference earns full marks",
            failed.stream()
                .filter(changed.negate())
                .map(trial -> trial.name() + ": " + describe(trial.finding()))),
        Proof.of(
            "The reference repeats itself",
            failed.stream()
                .filter(changed)
                .map(
                    trial ->
                        trial.name()
                            + ": a second run printed something else. "
                            + describe(trial.finding()))),
        Proof.of(
            "The reference stays well inside the limits",
            trials.stream()
                .filter(trial -> trial.finding().passed())
                .flatMap(trial -> tight(trial).stream())));
  }

  private Stream<Trial> trials(Candidate reference, Variant variant) {
    List<Case> cases =
        exercise.groups().stream()
            .filter(group -> group.appliesTo(reference.source().language()))
            .flatMap(group -> group.cases().stream())
            .toList();
    return workers
        .map(
            cases,
            test ->
                new Trial(
                    test,
                    variant,
                    sound(battery.asReference(reference, variant, test)),
                    reference
                        .attempt(test)
                        .map(attempt -> attempt.step(0).limits())
                        .orElse(test.run().limits())))
        .stream();
  }

  private static Optional<String> tight(Trial trial) {
    Outcome.Usage used = trial.finding().usage();
    if (used.cpu().multipliedBy(2).compareTo(trial.limits().time()) > 0) {
      return Optional.of(
          trial.name()
              + ": it takes "
              + Units.show(used.cpu())
              + ", over half of the "
              + Units.show(trial.limits().time())
              + " allowed. Raise `limits.time`");
    }
    if (used.peakBytes() * 4 > trial.limits().memoryBytes() * 3) {
      return Optional.of(
          trial.name()
              + ": it uses "
              + used.peakBytes() / Limits.MIB
              + "MiB, over three quarters of what is allowed. Raise `limits.memory`");
    }
    return Optional.empty();
  }

  private Proof inputs() {
    String claim = "Every input is valid";
    List<String> notices =
        exercise.authoring().validators().stream()
            .filter(validator -> !battery.evaluator().helpers().recognises(validator))
            .map(validator -> validator.origin() + " is skipped: its language is not known here")
            .toList();
    List<Case> withInput =
        exercise.cases().stream()
            .filter(
                test ->
                    test.criterion() instanceof Comparison
                        || test.criterion() instanceof Criterion.Checked)
            .toList();
    try {
      return new Proof(
          claim,
          workers
              .map(
                  withInput,
                  test -> battery.inputs().objection(test).map(why -> test.id() + ": " + why))
              .stream()
              .flatMap(Optional::stream)
              .toList(),
          notices);
    } catch (InputException e) {
      return Proof.of(claim, Stream.of(String.valueOf(e.getMessage())));
    }
  }

  private Proof emptyProgram() {
    Stream<String> problems =
        exercise.groups().stream()
            .filter(group -> !group.points().isZero())
            .flatMap(
                group -> {
                  List<Case> passed =
                      group.cases().stream().filter(Verifier::acceptsSilence).toList();
                  boolean earns =
                      group.worth().scoring() == Worth.Scoring.PER_TEST
                          || passed.size() == group.cases().size();
                  return earns ? passed.stream() : Stream.empty();
                })
            .map(
                test ->
                    test.id()
                        + ": printing nothing passes. Make it expect some output, or move it to an all-or-nothing group");
    return Proof.of("An empty program earns nothing from a comparison", problems);
  }

  private static boolean acceptsSilence(Case test) {
    RunSpec.Expectation expect = test.run().expect();
    return test.criterion() instanceof Comparison rule
        && rule.mode() != Comparison.Mode.NONE
        && expect.outputFiles().isEmpty()
        && expect.exitCode().orElse(0) == 0
        && test.answers().values().stream()
            .anyMatch(answer -> Mismatch.find(rule, "", answer.output(), Blob.EMPTY).isEmpty());
  }

  /** The finding, unless it is the judge's own fault, which proves nothing either way. */
  static Finding sound(Finding finding) {
    if (finding.verdict() == Verdict.JUDGE_ERROR) {
      throw new JudgeException(describe(finding));
    }
    return finding;
  }

  static String describe(Finding finding) {
    return finding.verdict().label()
        + finding.explanation().map(why -> ". " + why.message().in(Lang.EN)).orElse("");
  }
}
