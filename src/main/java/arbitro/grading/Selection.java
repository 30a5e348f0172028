package arbitro.grading;

import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Worth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Narrows an exercise to some of its tests, each worth what it is in the whole. */
final class Selection {
  private static final int LISTED = 30;

  private Selection() {}

  /** Each id names a test, with or without its group, or a whole group. */
  static Exercise of(Exercise whole, List<String> ids) {
    for (String id : ids) {
      if (whole.groups().stream().allMatch(group -> chosen(group, List.of(id)).isEmpty())) {
        List<String> known = whole.cases().stream().map(Case::id).toList();
        throw new InputException(
            whole.name()
                + " has no test or group `"
                + id
                + "`. Its tests are: "
                + String.join(", ", known.subList(0, Math.min(LISTED, known.size())))
                + (known.size() > LISTED ? ", …" : ""));
      }
    }
    List<Group> groups = new ArrayList<>();
    for (Group group : whole.groups()) {
      List<Case> cases = chosen(group, ids);
      if (!cases.isEmpty()) {
        Fraction points =
            group
                .points()
                .times(Fraction.of(cases.size()))
                .dividedBy(Fraction.of(group.cases().size()));
        // What was asked for by name runs, whatever its group needs.
        Worth worth =
            new Worth(
                Optional.of(points), group.worth().scoring(), group.worth().gate(), List.of());
        groups.add(
            new Group(
                group.name(), worth, group.languages(), group.maxTimeouts(), cases, List.of()));
      }
    }
    return whole.withGroups(groups);
  }

  private static List<Case> chosen(Group group, List<String> ids) {
    return group.cases().stream()
        .filter(
            test ->
                ids.stream()
                    .anyMatch(
                        id ->
                            id.equals(group.name())
                                || id.equals(test.id())
                                || test.id().equals(group.name() + "/" + id)))
        .toList();
  }
}
