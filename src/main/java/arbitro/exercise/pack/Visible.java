package arbitro.exercise.pack;

import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Worth;
import java.util.List;
import java.util.Optional;

/** The part of an exercise that students may see. */
final class Visible {
  private Visible() {}

  /**
   * The visible tests, each worth what it is in the whole, and nothing meant for the examiner.
   *
   * @throws InputException when no test is visible
   */
  static Exercise partOf(Exercise whole) {
    List<Group> shown =
        whole.groups().stream()
            .filter(group -> group.cases().stream().anyMatch(Case::visible))
            .toList();
    if (shown.isEmpty()) {
      throw new InputException(
          whole.folder()
              + ": no test is visible, so a kit would check nothing. Set \"visible: true\" on a group or a test");
    }
    List<String> names = shown.stream().map(Group::name).toList();
    return new Exercise(
        whole.name(),
        whole.title(),
        whole.folder(),
        whole.languages().stream()
            .filter(language -> shown.stream().anyMatch(group -> group.appliesTo(language)))
            .toList(),
        whole.toolchains(),
        shown.stream().map(group -> partOf(group, names)).toList(),
        whole.variants(),
        Authoring.NONE,
        new Advice(whole.advice().compilerHints(), List.of()),
        whole.policy());
  }

  private static Group partOf(Group group, List<String> shown) {
    List<Case> cases = group.cases().stream().filter(Case::visible).toList();
    Fraction points =
        group
            .points()
            .times(Fraction.of(cases.size()))
            .dividedBy(Fraction.of(group.cases().size()));
    Worth whole = group.worth();
    Worth worth =
        new Worth(
            Optional.of(points),
            whole.scoring(),
            whole.gate(),
            whole.needs().stream().filter(shown::contains).toList());
    return new Group(group.name(), worth, group.languages(), group.maxTimeouts(), cases, List.of());
  }
}
