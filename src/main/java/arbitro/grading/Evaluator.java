package arbitro.grading;

import arbitro.judge.helper.Helpers;
import arbitro.language.Detection;
import arbitro.language.Source;
import arbitro.language.catalog.Languages;
import arbitro.model.Program;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.sandbox.Steps;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns programs into candidates for one exercise. Safe for many threads. */
public final class Evaluator {
  private final Exercise exercise;
  private final Steps steps;
  private final Workers workers;
  private final Languages languages;
  private final Helpers helpers;
  private final List<String> accepted;
  private final BuildSpec everyOverlay;
  private final Map<BuildSpec, BuildSpec> jointSpecs;

  public Evaluator(Exercise exercise, Steps steps, Workers workers) {
    this.exercise = exercise;
    this.steps = steps;
    this.workers = workers;
    this.languages = new Languages(steps, exercise.toolchains());
    this.helpers = new Helpers(languages, steps);
    this.accepted = accepted(exercise);
    List<BuildSpec> specs =
        exercise.groups().stream()
            .flatMap(Group::casesAndTemplates)
            .map(Case::build)
            .distinct()
            .toList();
    this.everyOverlay =
        new BuildSpec(
            JointBuilds.union(specs, BuildSpec::provided),
            JointBuilds.union(specs, BuildSpec::parts),
            exercise.toolchains(),
            Set.of(),
            Set.of(),
            false);
    this.jointSpecs = JointBuilds.of(specs);
  }

  /** The language of a student's program, among those that the exercise accepts. */
  public Detection detect(Program program) {
    return languages.detect(program, accepted, everyOverlay);
  }

  public Candidate candidate(Source source) {
    return new Candidate(this, source);
  }

  /** A reference or one of its mutants, which may be in any language. */
  public Candidate reference(Program program) {
    return candidate(languages.detect(program, List.of(), everyOverlay).orRefuse(program));
  }

  public Exercise exercise() {
    return exercise;
  }

  public Steps steps() {
    return steps;
  }

  public Workers workers() {
    return workers;
  }

  public Helpers helpers() {
    return helpers;
  }

  /** The version of each language's tools that has been used so far. */
  public Map<String, String> toolchainVersions() {
    return languages.versionsUsed();
  }

  /** The spec with the parts of every test that it could share a build with. */
  BuildSpec joint(BuildSpec spec) {
    return jointSpecs.getOrDefault(spec, spec);
  }

  /**
   * Empty for all. A language that no group applies to could earn nothing, so it is not accepted.
   */
  private static List<String> accepted(Exercise exercise) {
    List<Group> groups = exercise.groups();
    List<String> tested =
        groups.stream()
            .flatMap(group -> group.languages().stream())
            .distinct()
            .filter(id -> exercise.languages().isEmpty() || exercise.languages().contains(id))
            .toList();
    return tested.isEmpty() || groups.stream().anyMatch(group -> group.languages().isEmpty())
        ? exercise.languages()
        : tested;
  }
}
