package arbitro.exercise.icpc;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.LanguageIds;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.exercise.yaml.Yaml;
import arbitro.model.Program;
import arbitro.model.spec.Authoring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code submissions/}: the programs, and what their folders and its YAML file promise. */
final class ExampleSubmissions {
  private static final List<String> UNCHECKED_KEYS = List.of("score", "message", "entrypoint");
  private static final List<String> KEYS =
      Stream.concat(
              UNCHECKED_KEYS.stream(),
              Stream.of(
                  "permitted",
                  "required",
                  "language",
                  "authors",
                  "model_solution",
                  "use_for_time_limit"))
          .toList();

  private final Problem problem;
  private final Node yaml;
  private final List<String> tests;
  private final List<Authoring.Sample> samples = new ArrayList<>();
  private final List<Program> accepted = new ArrayList<>();
  private final Set<String> skipped = new LinkedHashSet<>();

  ExampleSubmissions(Problem problem, PackagePrograms programs, List<String> tests) {
    this.problem = problem;
    this.tests = tests;
    Path root = problem.folder().resolve("submissions");
    yaml =
        Folders.find(root, "submissions.yaml")
            .map(Yaml::read)
            .orElseGet(() -> Node.empty(root.toString()));
    for (Path folder : DataFolder.entries(root)) {
      DataFolder.entries(folder)
          .forEach(path -> add(Folders.name(folder), Folders.name(path), programs.read(path)));
    }
  }

  List<Authoring.Sample> samples() {
    return List.copyOf(samples);
  }

  /** What cannot be checked, and why. */
  List<String> skipped() {
    return List.copyOf(skipped);
  }

  /** The model solution, or else the first accepted one . */
  Optional<Program> reference() {
    return accepted.stream().findFirst();
  }

  private void add(String folder, String name, Program program) {
    List<Node> entries =
        yaml.entries().values().stream()
            .filter(entry -> Glob.covers(entry, folder + "/" + name))
            .toList();
    Settings metadata = new Settings(entries);
    Optional<String> obstacle =
        metadata
            .get("language")
            .map(Node::text)
            .filter(code -> LanguageIds.resolve(code, LanguageIds.BUILT_IN).isEmpty())
            .map(code -> "the language " + code)
            .or(() -> PackagePrograms.obstacle(program));
    if (obstacle.isPresent()) {
      skipped.add(program.origin() + ": Arbitro does not support " + obstacle.get());
      return;
    }
    int before = samples.size();
    Expectation ofFolder = Expectation.ofFolder(folder, problem.legacy());
    expect(program, yaml.get(folder).map(ofFolder::replacedBy).orElse(ofFolder), tests);
    for (Node entry : entries) {
      expect(
          program,
          entry.key().equals(folder) ? Expectation.ANY : Expectation.ANY.replacedBy(entry),
          tests);
      entry.entries().values().forEach(value -> addDetail(program, value));
    }
    if (samples.size() == before) {
      skipped.add(
          program.origin() + ": neither its folder nor submissions.yaml promises a verdict");
    } else if (folder.equals("accepted")) {
      accepted.add(metadata.isOn("model_solution") ? 0 : accepted.size(), program);
    }
  }

  /**
   * A key of an entry is a known one, or else a pattern of tests with expectations of their own.
   */
  private void addDetail(Program program, Node value) {
    if (KEYS.contains(value.key())) {
      noteIfUnchecked(value);
      return;
    }
    List<String> covered = tests.stream().filter(test -> Glob.covers(value, test)).toList();
    if (covered.isEmpty()) {
      throw value.error(
          "\""
              + value.key()
              + "\" is no key and matches no test. "
              + Spelling.advice(value.key(), KEYS));
    }
    Keys.only(KEYS, value).entries().values().forEach(this::noteIfUnchecked);
    expect(program, Expectation.ANY.replacedBy(value), covered);
  }

  private void noteIfUnchecked(Node value) {
    if (UNCHECKED_KEYS.contains(value.key())) {
      skipped.add(
          value.where() + ": Arbitro does not support \"" + value.key() + "\" in submissions.yaml");
    }
  }

  private void expect(Program program, Expectation expectation, List<String> covered) {
    if (!expectation.equals(Expectation.ANY)) {
      samples.add(
          new Authoring.Sample(
              program, expectation.permitted(), expectation.required(), Set.copyOf(covered)));
    }
  }
}
