package arbitro.grading;

import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which groups must wait for, or be skipped because of, others. */
record Needs(Exercise exercise, String language) {
  /** The groups that this one needs and that apply to the language. */
  private List<Group> of(Group group) {
    return exercise.groups().stream()
        .filter(other -> group.worth().needs().contains(other.name()) && other.appliesTo(language))
        .toList();
  }

  /**
   * The first needed group that did not fully pass under a variant, itself or through its needs.
   */
  Optional<Group> unmet(Group group, Variant variant, Findings findings) {
    Set<String> seen = new HashSet<>();
    return of(group).stream().filter(needed -> fails(needed, variant, findings, seen)).findFirst();
  }

  /** Each group is looked at once: subtasks that each need all before them have 2^n paths. */
  private boolean fails(Group group, Variant variant, Findings findings, Set<String> seen) {
    return seen.add(group.name())
        && (!findings.pass(group, variant)
            || of(group).stream().anyMatch(needed -> fails(needed, variant, findings, seen)));
  }
}
