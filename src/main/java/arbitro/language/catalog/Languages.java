package arbitro.language.catalog;

import arbitro.language.Build;
import arbitro.language.Detection;
import arbitro.language.cfamily.CFamily;
import arbitro.language.cfamily.Dialect;
import arbitro.language.custom.Declared;
import arbitro.language.custom.OwnCommands;
import arbitro.language.jvm.Java;
import arbitro.language.python.Python;
import arbitro.language.support.Builds;
import arbitro.language.support.Description;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Language;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in languages and those that an exercise declares. Safe for many threads. */
public final class Languages {
  private static final String ECHOED = "ping 42";

  private final Steps steps;
  private final Map<String, ToolchainSpec> toolchains;
  private final Map<String, Language> table = new LinkedHashMap<>();
  private final Set<Language> used = ConcurrentHashMap.newKeySet();
  private final OwnCommands commands;

  /** Looks for no tool until a program needs it. */
  public Languages(Steps steps, Map<String, ToolchainSpec> toolchains) {
    this(steps, toolchains, SearchPath.ofUser());
  }

  Languages(Steps steps, Map<String, ToolchainSpec> toolchains, SearchPath path) {
    this.steps = steps;
    this.toolchains = Map.copyOf(toolchains);
    this.commands = new OwnCommands(steps, path);
    List.of(
            new CFamily(Dialect.C, steps, path),
            new CFamily(Dialect.CPP, steps, path),
            new Java(steps, path),
            new Python(steps, path))
        .forEach(language -> table.put(language.description().id(), language));
    new TreeMap<>(toolchains)
        .forEach(
            (id, spec) -> {
              if (!spec.commands().suffixes().isEmpty()) {
                table.putIfAbsent(id, new Declared(id, spec.commands(), path));
              }
            });
  }

  /**
   * Finds a program's language.
   *
   * @param accepted language ids; empty for all
   * @param exerciseWide tells which files are provided, and so are replaced rather than counted
   */
  public Detection detect(Program program, List<String> accepted, BuildSpec exerciseWide) {
    FileTree files = Strays.removedFrom(program.files());
    List<Language> allowed =
        table.values().stream()
            .filter(each -> accepted.isEmpty() || accepted.contains(each.description().id()))
            .toList();
    List<Candidate> candidates =
        allowed.stream().map(each -> Candidate.of(each, files, exerciseWide)).toList();
    return Detector.best(candidates)
        .<Detection>map(
            best ->
                new Detection.Recognised(
                    new DetectedSource(best, files, Detector.flags(best, candidates), this::build)))
        .orElseGet(
            () ->
                new Detection.Unrecognised(
                    Detector.whyNone(program.files(), candidates, table.values())));
  }

  /**
   * How to build what is no student's program, such as a checker. Of the exercise's settings it has
   * only what a declared language cannot run without.
   */
  public BuildSpec plain() {
    Map<String, ToolchainSpec> declared = new HashMap<>();
    toolchains.forEach(
        (id, spec) -> {
          if (table.get(id) instanceof Declared) {
            declared.put(
                id,
                new ToolchainSpec(
                    spec.flags(),
                    Optional.empty(),
                    List.of(),
                    List.of(),
                    spec.timeFactor(),
                    spec.commands()));
          }
        });
    return BuildSpec.PLAIN.withToolchains(declared);
  }

  /** The version of each language's tool that has built a program so far, by language id. */
  public Map<String, String> versionsUsed() {
    Map<String, String> versions = new TreeMap<>();
    used.forEach(language -> versions.put(language.description().id(), language.version()));
    return versions;
  }

  /** Builds and runs each language's self-test. */
  public List<Checkup> checkup() {
    return table.values().stream().map(this::checkup).toList();
  }

  private Build build(Language language, Project project) {
    Build build = commands.build(language, project);
    used.add(language);
    return build;
  }

  private Checkup checkup(Language language) {
    Description about = language.description();
    try {
      String version = language.version();
      Optional<String> problem = about.selfTest().flatMap(source -> problem(language, source));
      return new Checkup(
          about.id(),
          problem.isEmpty(),
          problem.map(text -> version + ": " + text).orElse(version));
    } catch (JudgeException e) {
      return new Checkup(about.id(), false, String.valueOf(e.getMessage()));
    }
  }

  private Optional<String> problem(Language language, String source) {
    Description about = language.description();
    BuildSpec spec = plain();
    String name = "main" + about.suffixes().get(0);
    Project project =
        new Project(
            FileTree.of(name, Blob.of(source)),
            FileTree.EMPTY,
            FileTree.EMPTY,
            Optional.of(name),
            List.of(),
            spec,
            spec.toolchains().getOrDefault(about.id(), ToolchainSpec.DEFAULT));
    Build build = commands.build(language, project);
    if (!(build instanceof Build.Built built)) {
      return Optional.of("its self-test does not build:\n" + ((Build.Failed) build).messages());
    }
    RunSpec run =
        RunSpec.of(
            Blob.of(ECHOED + "\n"),
            List.of(),
            FileTree.EMPTY,
            Limits.DEFAULT.withTime(Duration.ofSeconds(10)));
    Outcome outcome = steps.sandbox().run(built.executable().step(run, 0));
    return outcome.exitedWith(0) && outcome.output().text().strip().equals(ECHOED)
        ? Optional.empty()
        : Optional.of(
            "its self-test does not copy a line of input:\n"
                + Diagnostics.bounded(Builds.printed(outcome).lines().toList()));
  }
}
