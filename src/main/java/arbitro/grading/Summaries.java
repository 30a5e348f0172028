package arbitro.grading;

import arbitro.model.Blob;
import arbitro.model.Hash;
import arbitro.model.result.Excerpt;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.SourceQuery;
import arbitro.model.spec.Variant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Describes an exercise for reports. */
final class Summaries {
  private static final int INPUT_LINES = 40;

  private Summaries() {}

  /** Takes the exercise before the reference has answered: those answers may differ by machine. */
  static ExerciseSummary of(Exercise exercise) {
    return of(exercise, fingerprint(exercise).hex());
  }

  static ExerciseSummary withoutFingerprint(Exercise exercise) {
    return of(exercise, "");
  }

  private static ExerciseSummary of(Exercise exercise, String fingerprint) {
    List<GroupSummary> groups = new ArrayList<>();
    List<TestSummary> tests = new ArrayList<>();
    for (Group group : exercise.groups()) {
      groups.add(new GroupSummary(group.name(), group.points().rounded(), group.worth().gate()));
      for (Case test : group.cases()) {
        tests.add(
            new TestSummary(
                test.id(), group.name(), test.visible(), test.run().args(), shownInput(test)));
      }
    }
    return new ExerciseSummary(
        exercise.name(), exercise.title(), fingerprint, exercise.max().rounded(), groups, tests);
  }

  /** An interactor's input is its own business, and may hold the secret of its game. */
  private static Optional<Excerpt> shownInput(Case test) {
    boolean interactive =
        test.criterion() instanceof Criterion.Checked checked && checked.interactive();
    Blob input = test.run().input();
    return interactive || input.size() == 0
        ? Optional.empty()
        : Optional.of(Excerpt.head(input, INPUT_LINES));
  }

  private static Hash fingerprint(Exercise exercise) {
    Hash.Builder hash = Hash.builder().add(exercise.policy().toString()).add(exercise.languages());
    for (Variant variant : exercise.variants()) {
      hash.add(variant.name()).add(variant.referenceArgs()).add(variant.bonus().toString());
      variant.reference().ifPresent(program -> hash.add(program.files().hash()));
    }
    for (Group group : exercise.groups()) {
      hash.add(group.name())
          .add(group.worth().toString())
          .add(group.languages())
          .add(group.maxTimeouts());
      group.cases().forEach(test -> add(hash, test));
    }
    return hash.build();
  }

  private static void add(Hash.Builder hash, Case test) {
    RunSpec run = test.run();
    hash.add(test.id())
        .add(run.input().hash())
        .add(run.args())
        .add(sorted(run.env().entrySet()))
        .add(run.files().hash())
        .add(run.expect() + " " + run.limits() + run.terminal() + run.count());
    new TreeMap<>(test.answers())
        .forEach(
            (variant, answer) ->
                hash.add(variant).add(answer.output().hash()).add(answer.files().hash()));
    BuildSpec build = test.build();
    hash.add(sorted(build.toolchains().entrySet()))
        .add(sorted(build.sanitizers()))
        .add(sorted(build.habits()))
        .add("" + build.pinClock());
    build
        .overlays()
        .forEach(
            overlay -> {
              hash.add(overlay.common().hash());
              new TreeMap<>(overlay.byLanguage())
                  .forEach((language, files) -> hash.add(language).add(files.hash()));
            });
    if (test.criterion() instanceof Criterion.Checked checked) {
      hash.add(checked.checker().files().hash()).add(checked.args());
    } else if (test.criterion() instanceof Criterion.SourceRule rule) {
      SourceQuery query = rule.query();
      hash.add(query.words())
          .add(query.constructs() + " " + query.pattern() + rule.forbid() + rule.atLeast())
          .add(sorted(query.byLanguage().entrySet()));
    } else {
      hash.add(test.criterion().toString());
    }
  }

  /** Immutable sets and maps iterate in another order in every JVM. */
  private static List<String> sorted(Collection<?> items) {
    return items.stream().map(Object::toString).sorted().toList();
  }
}
