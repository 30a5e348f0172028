package arbitro.model.spec;

import arbitro.model.Fraction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything an instructor decided.
 *
 * @param name the folder's name, which names the reports
 * @param folder where it was read from
 * @param languages the languages that students may use; empty for all
 * @param toolchains the exercise-wide settings by language id, with the languages it declares
 * @param variants the acceptable behaviours, in declared order; never empty
 */
public record Exercise(
    String name,
    String title,
    Path folder,
    List<String> languages,
    Map<String, ToolchainSpec> toolchains,
    List<Group> groups,
    List<Variant> variants,
    Authoring authoring,
    Advice advice,
    Policy policy) {
  public Exercise {
    languages = List.copyOf(languages);
    toolchains = Map.copyOf(toolchains);
    groups = List.copyOf(groups);
    variants = List.copyOf(variants);
  }

  /** Every test, in the order of the groups. */
  public List<Case> cases() {
    return groups.stream().flatMap(group -> group.cases().stream()).toList();
  }

  /** The points of all groups: the same for every student. */
  public Fraction max() {
    return Fraction.sum(groups.stream().map(Group::points));
  }

  public Exercise withGroups(List<Group> newGroups) {
    return new Exercise(
        name, title, folder, languages, toolchains, newGroups, variants, authoring, advice, policy);
  }
}
