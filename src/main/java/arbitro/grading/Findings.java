package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.model.spec.Case;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One program's findings: for each test that it faced, a finding under each variant. */
public record Findings(Map<String, Map<String, Finding>> byTest) {
  /** The finding on a test under a variant; empty when the test was not run. */
  public Optional<Finding> of(Case test, Variant variant) {
    return Optional.ofNullable(byTest.get(test.id()))
        .map(byVariant -> byVariant.get(variant.name()));
  }

  /** Whether every test of a group was run and passed under a variant. */
  boolean pass(Group group, Variant variant) {
    return group.cases().stream()
        .allMatch(test -> of(test, variant).filter(Finding::passed).isPresent());
  }

  Stream<Finding> all() {
    return byTest.values().stream().flatMap(byVariant -> byVariant.values().stream());
  }
}
