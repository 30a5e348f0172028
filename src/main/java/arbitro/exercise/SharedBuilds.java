package arbitro.exercise;

import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Marks the overlays that only hidden tests use, and gives equal build specs one instance. */
final class SharedBuilds {
  private final Set<String> shown;
  private final Map<Overlay, Overlay> overlays = new HashMap<>();
  private final Map<BuildSpec, BuildSpec> specs = new HashMap<>();

  private SharedBuilds(Exercise exercise) {
    shown =
        exercise.groups().stream()
            .flatMap(Group::casesAndTemplates)
            .filter(Case::visible)
            .flatMap(test -> test.build().overlays())
            .map(Overlay::path)
            .collect(Collectors.toSet());
  }

  static Exercise of(Exercise exercise) {
    SharedBuilds builds = new SharedBuilds(exercise);
    return AllCases.map(exercise, test -> test.withBuild(builds.shared(test.build())));
  }

  private BuildSpec shared(BuildSpec build) {
    return specs.computeIfAbsent(
        build, spec -> spec.withProvided(marked(spec.provided())).withParts(marked(spec.parts())));
  }

  private List<Overlay> marked(List<Overlay> list) {
    return list.stream().map(overlay -> overlays.computeIfAbsent(overlay, this::mark)).toList();
  }

  private Overlay mark(Overlay overlay) {
    return new Overlay(
        overlay.path(), overlay.common(), overlay.byLanguage(), !shown.contains(overlay.path()));
  }
}
