package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.audit.Witness;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Generation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Generated tests that the battery does not hold, valid and answered, shortest first. */
final class FreshInputs {
  private final Inquiry inquiry;
  private final Map<String, Origin> origins = new ConcurrentHashMap<>();
  private final List<Case> tests = new ArrayList<>();

  private record Origin(Generation recipe, long seed) {}

  private FreshInputs(Inquiry inquiry) {
    this.inquiry = inquiry;
  }

  /** Takes the exercise's recipes in turn, with seeds that follow the battery's own. */
  static FreshInputs generate(Inquiry inquiry, Audit.Options options, Deadline deadline) {
    FreshInputs fresh = new FreshInputs(inquiry);
    List<Generation> recipes = recipes(inquiry.battery().evaluator().exercise());
    if (recipes.isEmpty()) {
      inquiry.note("generator", "The exercise has no generator/, so no new inputs were searched.");
      return fresh;
    }
    long firstSeed =
        recipes.stream()
                .mapToLong(recipe -> recipe.firstSeed() + recipe.count())
                .max()
                .orElseThrow()
            + Math.floorMod(options.seed() - 1, 1_000_000L) * options.inputs();
    List<Origin> origins =
        IntStream.range(0, options.inputs())
            .mapToObj(i -> new Origin(recipes.get(i % recipes.size()), firstSeed + i))
            .toList();
    Runnable done = inquiry.phase("inputs", origins.size());
    List<Optional<Case>> made =
        inquiry
            .workers()
            .map(
                origins,
                origin -> {
                  Optional<Case> test = deadline.passed() ? Optional.empty() : fresh.make(origin);
                  done.run();
                  return test;
                });
    Set<List<Object>> seen = new HashSet<>();
    made.stream()
        .flatMap(Optional::stream)
        .filter(test -> seen.add(List.of(test.build(), test.run(), test.criterion())))
        .sorted(Comparator.comparingInt(test -> test.run().input().size()))
        .forEach(fresh.tests::add);
    return fresh;
  }

  /** The declared recipes; failing those, the generator with the settings of the first test. */
  private static List<Generation> recipes(Exercise exercise) {
    List<Generation> declared =
        exercise.groups().stream()
            .flatMap(group -> group.recipes().stream())
            .filter(Generation.class::isInstance)
            .map(Generation.class::cast)
            .toList();
    if (!declared.isEmpty() || exercise.authoring().generator().isEmpty()) {
      return declared;
    }
    return exercise.cases().stream()
        .filter(test -> test.run().input().size() > 0)
        .limit(1)
        .map(test -> new Generation(test, 0, 1, List.of()))
        .toList();
  }

  private Optional<Case> make(Origin origin) {
    Battery battery = inquiry.battery();
    Case test = battery.inputs().generate(origin.recipe(), origin.seed());
    Optional<String> objection = battery.inputs().objection(test);
    if (objection.isPresent()) {
      inquiry.note(
          "invalid",
          "The validator refuses some generated inputs, which were left out. Seed "
              + origin.seed()
              + ": "
              + objection.get());
      return Optional.empty();
    }
    try {
      origins.put(test.id(), origin);
      return Optional.of(battery.answered(test));
    } catch (InputException e) {
      inquiry.note(
          "unanswered",
          "Suspect the reference or the generator, at seed "
              + origin.seed()
              + ". "
              + e.getMessage());
      return Optional.empty();
    }
  }

  List<Case> tests() {
    return tests;
  }

  /** The record of a failure on one of these tests, shrunk or not. */
  Witness witness(Failure failure) {
    Origin origin = Objects.requireNonNull(origins.get(failure.test().id()));
    return new Witness(
        origin.recipe(),
        origin.seed(),
        failure.test().run().input(),
        failure.variant().name(),
        failure.finding().verdict(),
        failure.feedback(Lang.EN));
  }
}
