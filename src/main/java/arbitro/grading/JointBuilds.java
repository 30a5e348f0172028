package arbitro.grading;

import arbitro.model.Blob;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which tests can share one build of all their parts. */
final class JointBuilds {
  private JointBuilds() {}

  /** For each spec that can share a build, the spec of that build. */
  static Map<BuildSpec, BuildSpec> of(List<BuildSpec> specs) {
    Map<BuildSpec, BuildSpec> joint = new HashMap<>();
    for (List<BuildSpec> family :
        specs.stream().collect(Collectors.groupingBy(JointBuilds::family)).values()) {
      BuildSpec together = family.get(0).withParts(union(family, BuildSpec::parts));
      if (family.size() > 1 && !clash(together)) {
        family.forEach(spec -> joint.put(spec, together));
      }
    }
    return joint;
  }

  /** The overlays of all these specs, each once. */
  static List<Overlay> union(List<BuildSpec> specs, Function<BuildSpec, List<Overlay>> overlays) {
    return specs.stream().flatMap(spec -> overlays.apply(spec).stream()).distinct().toList();
  }

  /** A program can print its working folder, so a visible test's must hold no hidden part. */
  private static Map.Entry<BuildSpec, Boolean> family(BuildSpec spec) {
    return Map.entry(spec.withParts(List.of()), spec.parts().stream().anyMatch(Overlay::secret));
  }

  /** Whether, in some language, a part replaces a file that other tests need. */
  private static boolean clash(BuildSpec together) {
    Stream<String> languages =
        together.overlays().flatMap(overlay -> overlay.byLanguage().keySet().stream());
    return Stream.concat(Stream.of(""), languages)
        .distinct()
        .anyMatch(language -> clash(together, language));
  }

  private static boolean clash(BuildSpec together, String language) {
    Map<String, Blob> laid =
        new HashMap<>(together.withParts(List.of()).overlayFor(language).files());
    for (Overlay part : together.parts()) {
      for (Map.Entry<String, Blob> file : part.filesFor(language).files().entrySet()) {
        Blob earlier = laid.put(file.getKey(), file.getValue());
        if (earlier != null && !earlier.equals(file.getValue())) {
          return true;
        }
      }
    }
    return false;
  }
}
