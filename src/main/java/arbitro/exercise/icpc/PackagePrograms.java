package arbitro.exercise.icpc;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.LanguageIds;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Program;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Overlay;
import arbitro.model.spec.ToolchainSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a package's validators and included files, and tells which programs the judge can run. */
final class PackagePrograms {
  private static final Set<String> SUFFIXES =
      Set.of(".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".py");
  private static final Pattern PYTHON_2 = Pattern.compile("#!.*python2");

  /** The included files that the format makes a program's entry point. */
  private static final Map<String, List<String>> DRIVERS =
      Map.of("java", List.of("Main.java"), "python", List.of("__main__.py", "main.py"));

  private final Problem problem;
  private final Constants constants;

  PackagePrograms(Problem problem, Constants constants) {
    this.problem = problem;
    this.constants = constants;
  }

  Program read(Path path) {
    Map<String, Blob> files = new HashMap<>();
    Folders.tree(path, constants::read)
        .files()
        .forEach((name, content) -> files.put(name.replaceFirst("\\.py3$", ".py"), content));
    return new Program(path.toString(), FileTree.of(files));
  }

  /** What keeps the judge from running a program, if anything does. */
  static Optional<String> obstacle(Program program) {
    Map<String, Blob> files = program.files().files();
    if (files.containsKey("build") || files.containsKey("run")) {
      return Optional.of("programs with build or run scripts");
    }
    if (files.values().stream().anyMatch(content -> PYTHON_2.matcher(content.text()).lookingAt())) {
      return Optional.of("Python 2");
    }
    List<String> suffixes = files.keySet().stream().map(FileTree::suffixOf).distinct().toList();
    return suffixes.stream().anyMatch(SUFFIXES::contains)
        ? Optional.empty()
        : Optional.of("the language of " + String.join(", ", suffixes) + " files");
  }

  /** The custom output validator, unless the package uses the default one. */
  Optional<Program> outputValidator() {
    boolean promised = problem.is("custom") || problem.is("interactive");
    if (problem.legacy() && !promised) {
      return Optional.empty();
    }
    List<Path> found = outputValidators();
    if (found.isEmpty() && promised) {
      throw problem
          .yaml()
          .get("validation")
          .orElseGet(() -> problem.yaml().require("type"))
          .error(
              "this needs a program in "
                  + (problem.legacy() ? "output_validators/" : "output_validator/")
                  + ", but there is none. Add it.");
    }
    if (found.size() > 1) {
      throw Keys.unsupported(found.get(1), "several output validators", "Join them into one.");
    }
    Optional<Program> validator = found.stream().findFirst().map(this::read);
    validator
        .flatMap(PackagePrograms::obstacle)
        .ifPresent(
            obstacle -> {
              throw Keys.unsupported(
                  found.get(0),
                  obstacle,
                  "The output validator must be plain C, C++, Java or Python 3 source.");
            });
    return validator;
  }

  private List<Path> outputValidators() {
    Path single = problem.folder().resolve("output_validator");
    List<Path> inside = DataFolder.entries(single);
    if (inside.isEmpty()) {
      return DataFolder.entries(problem.folder().resolve("output_validators"));
    }
    // Drafts of the format put the program one folder further down.
    return inside.stream().allMatch(Files::isDirectory) ? inside : List.of(single);
  }

  List<Program> inputValidators() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(name -> DataFolder.entries(problem.folder().resolve(name)).stream())
        .map(this::read)
        .toList();
  }

  /** Builds with {@code include/<language>/}, or else {@code include/default/}, laid over. */
  BuildSpec build() {
    Map<String, FileTree> included = new HashMap<>();
    for (Path folder : DataFolder.entries(problem.folder().resolve("include"))) {
      LanguageIds.resolve(Folders.name(folder), LanguageIds.BUILT_IN)
          .ifPresent(id -> included.put(id, read(folder).files()));
    }
    Folders.find(problem.folder().resolve("include"), "default")
        .map(this::read)
        .ifPresent(
            fallback ->
                LanguageIds.BUILT_IN.forEach(id -> included.putIfAbsent(id, fallback.files())));
    Map<String, ToolchainSpec> toolchains = new HashMap<>();
    for (String id : LanguageIds.BUILT_IN) {
      FileTree files = included.getOrDefault(id, FileTree.EMPTY);
      Optional<String> main =
          DRIVERS.getOrDefault(id, List.of()).stream().filter(files::has).findFirst();
      // A contest's time limits are set for optimised builds.
      List<String> flags = id.equals("c") || id.equals("cpp") ? List.of("-O2") : List.of();
      toolchains.put(
          id, new ToolchainSpec(flags, main, List.of(), List.of(), 1, ToolchainSpec.Commands.NONE));
    }
    toolchains.values().removeIf(ToolchainSpec.DEFAULT::equals);
    List<Overlay> provided =
        included.isEmpty()
            ? List.of()
            : List.of(new Overlay("include", FileTree.EMPTY, Map.copyOf(included), false));
    return BuildSpec.PLAIN.withProvided(provided).withToolchains(toolchains);
  }
}
