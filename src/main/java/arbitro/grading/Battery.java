package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.judge.Judges;
import arbitro.language.jvm.UnitTests;
import arbitro.model.InputException;
import arbitro.model.Once;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Generation;
import arbitro.model.spec.Group;
import arbitro.model.spec.Recipe;
import arbitro.model.spec.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** An exercise ready to grade with: every test made, every answer known, every checker built. */
public final class Battery {
  private final Evaluator evaluator;
  private final Answers answers;
  private final Inputs inputs;
  private final Exercise exercise;
  private final Once<ExerciseSummary> summary;

  private Battery(Evaluator evaluator, List<String> selected) {
    this.evaluator = evaluator;
    this.answers = new Answers(evaluator);
    this.inputs = new Inputs(evaluator);
    Exercise loaded = evaluator.exercise();
    Workers workers = evaluator.workers();
    Exercise whole = loaded.withGroups(workers.map(loaded.groups(), this::expand));
    Exercise chosen = selected.isEmpty() ? whole : Selection.of(whole, selected);
    this.summary = new Once<>(() -> Summaries.of(chosen));
    chosen.cases().stream()
        .map(Case::criterion)
        .distinct()
        .forEach(criterion -> Judges.of(criterion, evaluator.helpers()));
    this.exercise =
        chosen.withGroups(
            workers.map(
                chosen.groups(),
                group -> group.withCases(workers.map(group.cases(), answers::fill))));
  }

  /**
   * Prepares every test, before any student's program runs.
   *
   * @throws InputException when the exercise is broken
   */
  public static Battery prepare(Evaluator evaluator) {
    return new Battery(evaluator, List.of());
  }

  /** Prepares the tests and groups with these ids only; all of them when the list is empty. */
  public static Battery prepare(Evaluator evaluator, List<String> selected) {
    return new Battery(evaluator, selected);
  }

  /** The exercise with its made tests and all answers. Its recipes remain in the evaluator's. */
  public Exercise exercise() {
    return exercise;
  }

  public ExerciseSummary summary() {
    return summary.get();
  }

  /** For results that are shown and not kept: a fingerprint would only cost time. */
  public ExerciseSummary summaryWithoutFingerprint() {
    return Summaries.withoutFingerprint(exercise);
  }

  public Evaluator evaluator() {
    return evaluator;
  }

  public Inputs inputs() {
    return inputs;
  }

  /**
   * A new test, such as a generated or a shrunk one, with its answers.
   *
   * @throws InputException when the reference fails on it
   */
  public Case answered(Case test) {
    return answers.fill(test);
  }

  /**
   * A new test to be judged under one variant only, which must have a reference. Empty when that
   * fails on it, or passes the students' limits.
   */
  public Optional<Case> answeredUnder(Case test, Variant variant) {
    return answers.fillUnder(test, variant);
  }

  /** The findings of a variant's reference, or of a program in its place, under that variant. */
  public Finding asReference(Candidate program, Variant variant, Case test) {
    return Objects.requireNonNull(
        program.evaluate(Answers.forReference(test, variant)).get(variant.name()));
  }

  /** A variant's reference, when it has one. */
  public Optional<Candidate> reference(Variant variant) {
    return variant.reference().map(answers::reference);
  }

  private Group expand(Group group) {
    List<Case> cases = new ArrayList<>(group.cases());
    for (Recipe recipe : group.recipes()) {
      if (recipe instanceof Generation generation) {
        cases.addAll(generate(generation));
      } else if (recipe instanceof Recipe.UnitSuite suite) {
        cases.addAll(methods(group, suite));
      }
    }
    return group.withCases(cases);
  }

  private List<Case> methods(Group group, Recipe.UnitSuite suite) {
    Case template = suite.template();
    Candidate reference =
        reference(evaluator.exercise().variants().get(0))
            .orElseThrow(
                () ->
                    new InputException(
                        template.origin()
                            + ": a `junit` group lists its tests from the reference. Put one in solution/."));
    return UnitTests.list(evaluator.steps(), reference.source(), template, suite.className())
        .stream()
        .map(
            method ->
                template.withCriterion(
                    group.name() + "/" + method, new Criterion.UnitTest(suite.className(), method)))
        .toList();
  }

  private List<Case> generate(Generation recipe) {
    List<Long> seeds =
        IntStream.range(0, recipe.count()).mapToObj(i -> recipe.firstSeed() + i).toList();
    return evaluator.workers().map(seeds, seed -> inputs.generate(recipe, seed));
  }
}
