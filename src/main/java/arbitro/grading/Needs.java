package arbitro.grading;

import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import java.util.List;
import java.util.Optional;

/** Which groups must wait for, or be skipped because of, others. */
record Needs(Exercise exercise, String language) {
  /** The groups that this one needs and that apply to the language. */
  List<Group> of(Group group) {
    return exercise.groups().stream()
        .filter(other -> group.worth().needs().contains(other.name()) && other.appliesTo(language))
        .toList();
  }

  /**
   * The first needed group that did not fully pass under a variant, itself or through its needs.
   */
  Optional<Group> unmet(Group group, Variant variant, Findings findings) {
    return of(group).stream()
        .filter(
            needed ->
                !findings.pass(needed, variant) || unmet(needed, variant, findings).isPresent())
        .findFirst();
  }
}
