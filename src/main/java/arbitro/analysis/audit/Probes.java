package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.grading.Battery;
import arbitro.model.Program;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Variant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The probes for each reference of an exercise, from one list of tests. */
record Probes(Map<Program, List<Probe>> byReference) {
  /** Source rules are left out: they say nothing of behaviour. */
  static Probes of(Inquiry inquiry, List<Case> tests, Deadline deadline) {
    Battery battery = inquiry.battery();
    Map<Program, List<Probe>> byReference = new LinkedHashMap<>();
    for (Variant variant : battery.exercise().variants()) {
      battery
          .reference(variant)
          .ifPresent(
              reference -> {
                List<Case> usable =
                    tests.stream()
                        .filter(test -> !(test.criterion() instanceof Criterion.SourceRule))
                        .filter(test -> inquiry.applies(test, reference.source().language()))
                        .toList();
                List<Probe> probes =
                    byReference.computeIfAbsent(
                        variant.reference().orElseThrow(), program -> new ArrayList<>());
                inquiry
                    .workers()
                    .map(
                        usable,
                        test ->
                            deadline.passed()
                                ? Optional.<Probe>empty()
                                : calibrated(inquiry, variant, test))
                    .forEach(probe -> probe.ifPresent(probes::add));
              });
    }
    return new Probes(byReference);
  }

  private static Optional<Probe> calibrated(Inquiry inquiry, Variant variant, Case test) {
    Optional<Probe> probe = Probe.calibrated(inquiry.battery(), variant, test);
    if (probe.isEmpty()) {
      inquiry.note(
          "reference-fails",
          "Tests that the reference itself fails, such as "
              + test.id()
              + ", were left out. Run `arbitro verify`.");
    }
    return probe;
  }

  List<Probe> facing(Mutant mutant) {
    return byReference.getOrDefault(mutant.reference(), List.of());
  }

  /** The ids of the tests, each once. */
  List<String> testIds() {
    return byReference.values().stream()
        .flatMap(List::stream)
        .map(probe -> probe.test().id())
        .distinct()
        .toList();
  }
}
