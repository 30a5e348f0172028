package arbitro.exercise.icpc;

import arbitro.exercise.disk.Folders;
import arbitro.model.InputException;
import arbitro.model.Program;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Policy;
import arbitro.model.spec.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads an ICPC problem package. */
public final class IcpcFormat {
  private static final List<String> VALIDATOR_TESTS =
      List.of("invalid_input", "invalid_output", "valid_output");

  private IcpcFormat() {}

  /** The folder's {@code problem.yaml}, if it has one. */
  public static Optional<Path> manifest(Path folder) {
    return Folders.find(folder, "problem.yaml");
  }

  public static Exercise read(Path folder, Path manifest) {
    requireSelfContained(folder);
    Problem problem = Problem.read(folder, manifest);
    Constants constants = Constants.of(problem);
    PackagePrograms programs = new PackagePrograms(problem, constants);
    List<String> skipped = new ArrayList<>();
    List<Program> validators = runnable(programs.inputValidators(), skipped);
    PackageTests tests = new PackageTests(problem, programs, validators);
    List<Group> groups =
        Aggregation.of(problem, DataFolder.root(folder.resolve("data"), constants)).stream()
            .map(tests::group)
            .toList();
    if (tests.validatorsDisagree()) {
      validators.stream()
          .skip(1)
          .forEach(
              other ->
                  skipped.add(
                      other.origin()
                          + ": Arbitro does not support input validators whose arguments differ, and runs only the first"));
      validators = validators.subList(0, 1);
    }
    ExampleSubmissions examples =
        new ExampleSubmissions(
            problem,
            programs,
            groups.stream().flatMap(group -> group.cases().stream()).map(Case::id).toList());
    skipped.addAll(examples.skipped());
    VALIDATOR_TESTS.stream()
        .map(folder.resolve("data")::resolve)
        .filter(Files::exists)
        .forEach(path -> skipped.add(path + ": Arbitro does not support tests of the validators"));
    String name = Folders.name(folder);
    return new Exercise(
        name,
        problem.title().orElse(name),
        folder,
        problem.languages(),
        Map.of(),
        groups,
        List.of(Variant.only(examples.reference())),
        new Authoring(Optional.empty(), validators, examples.samples(), List.copyOf(skipped)),
        Advice.NONE,
        Policy.DEFAULT);
  }

  private static List<Program> runnable(List<Program> programs, List<String> skipped) {
    List<Program> runnable = new ArrayList<>();
    for (Program program : programs) {
      PackagePrograms.obstacle(program)
          .ifPresentOrElse(
              obstacle -> skipped.add(program.origin() + ": Arbitro does not support " + obstacle),
              () -> runnable.add(program));
    }
    return runnable;
  }

  /** Packages come from strangers, and a sample that links to a private file would publish it. */
  private static void requireSelfContained(Path folder) {
    Folders.walk(
        folder,
        inside -> {
          List<Path> entries = Folders.list(inside);
          entries.stream()
              .filter(Files::isSymbolicLink)
              .forEach(link -> requireInside(folder, link));
          return entries;
        });
  }

  private static void requireInside(Path folder, Path link) {
    try {
      if (!link.toRealPath().startsWith(folder.toRealPath())) {
        throw new InputException(
            link + ": links to something outside the package. Replace it with a copy.");
      }
    } catch (IOException e) {
      throw new InputException(link + ": is a link that leads nowhere. Replace or remove it.", e);
    }
  }
}
