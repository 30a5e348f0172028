package arbitro.exercise.icpc;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Yaml;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.Limits;
import arbitro.model.Message;
import arbitro.model.Program;
import arbitro.model.spec.Answer;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Group;
import arbitro.model.spec.RunSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the tests of a package's groups. */
final class PackageTests {
  private final Problem problem;
  private final Limits limits;
  private final BuildSpec build;
  private final Optional<Program> outputValidator;
  private final List<Program> inputValidators;
  private boolean validatorsDisagree;

  PackageTests(Problem problem, PackagePrograms programs, List<Program> inputValidators) {
    this.problem = problem;
    this.inputValidators = inputValidators;
    limits = PackageLimits.of(problem);
    build = programs.build();
    outputValidator = programs.outputValidator();
  }

  Group group(ScoredFolder scored) {
    List<Case> cases =
        scored
            .folder()
            .all()
            .flatMap(
                folder ->
                    folder.inputs().stream().map(input -> test(folder, input, scored.scoreOutOf())))
            .sorted(Comparator.comparing(Case::id))
            .toList();
    return new Group(
        scored.folder().name(),
        scored.worth(),
        List.of(),
        Group.DEFAULT_MAX_TIMEOUTS,
        cases,
        List.of());
  }

  /** Whether a test read so far gives its input validators different arguments. */
  boolean validatorsDisagree() {
    return validatorsDisagree;
  }

  private Case test(DataFolder folder, Path input, Fraction scoreOutOf) {
    Settings settings =
        beside(input, ".yaml")
            .map(file -> folder.settings().then(Keys.only(Keys.TEST, Yaml.read(file))))
            .orElse(folder.settings());
    List<String> args = settings.words("args");
    RunSpec run =
        new RunSpec(
            DataFiles.clean(input),
            args,
            Map.of(),
            beside(input, ".files")
                .map(files -> Folders.tree(files, DataFiles::clean))
                .orElse(FileTree.EMPTY),
            RunSpec.Expectation.DEFAULT,
            limits,
            false,
            1,
            Stream.concat(validatorArgs(settings).stream(), args.stream()).toList());
    // An interactive test's files are the validator's instructions, which would give the game away.
    boolean visible =
        !problem.is("interactive")
            && settings
                .get("full_feedback")
                .map(Node::truth)
                .orElse(folder.name().startsWith("sample"));
    Optional<String> hint =
        settings
            .get("hint")
            .map(Node::text)
            .or(() -> beside(input, ".hint").map(file -> DataFiles.clean(file).text()));
    return new Case(
        folder.name() + "/" + Folders.name(DataFolder.sibling(input, "")),
        input.toString(),
        visible,
        build,
        run,
        criterion(settings, scoreOutOf),
        Map.of("", new Answer(answer(input), FileTree.EMPTY)),
        hint.map(String::strip).map(Message::literal));
  }

  private Blob answer(Path input) {
    Optional<Path> answer = beside(input, ".ans");
    if (answer.isEmpty() && !problem.is("interactive")) {
      throw new InputException(
          input
              + ": the test has no answer. Add "
              + Folders.name(DataFolder.sibling(input, ".ans"))
              + " beside it.");
    }
    return answer.map(DataFiles::clean).orElse(Blob.EMPTY);
  }

  private Criterion criterion(Settings settings, Fraction scoreOutOf) {
    Optional<Node> own =
        settings
            .get("output_validator_args")
            .or(() -> settings.get("output_validator_flags"))
            .flatMap(
                node -> node.shape() == Node.Shape.MAP ? node.get("flags") : Optional.of(node));
    List<Node> flags =
        Stream.concat(problem.yaml().get("validator_flags").stream(), own.stream()).toList();
    if (outputValidator.isEmpty()) {
      return DefaultValidator.of(flags);
    }
    return new Criterion.Checked(
        outputValidator.get(),
        flags.stream().flatMap(node -> node.words().stream()).toList(),
        problem.is("interactive"),
        scoreOutOf);
  }

  /** The first input validator's arguments: a test has one list for all of them. */
  private List<String> validatorArgs(Settings settings) {
    Optional<Node> setting =
        settings.get("input_validator_args").or(() -> settings.get("input_validator_flags"));
    List<List<String>> each =
        inputValidators.stream()
            .map(validator -> setting.map(node -> argsFor(validator, node)).orElse(List.of()))
            .distinct()
            .toList();
    validatorsDisagree |= each.size() > 1;
    return each.isEmpty() ? List.of() : each.get(0);
  }

  private static List<String> argsFor(Program validator, Node setting) {
    if (setting.shape() != Node.Shape.MAP) {
      return setting.words();
    }
    String name = Folders.name(Path.of(validator.origin()));
    List<String> names = List.of(name, name.replaceFirst("\\.[^.]*$", ""));
    boolean namedTheLegacyWay =
        setting
            .get("name")
            .filter(node -> node.shape() == Node.Shape.SCALAR && names.contains(node.text()))
            .isPresent();
    return (namedTheLegacyWay
            ? setting.get("flags")
            : names.stream().flatMap(key -> setting.get(key).stream()).findFirst())
        .map(Node::words)
        .orElse(List.of());
  }

  private static Optional<Path> beside(Path input, String suffix) {
    return Optional.of(DataFolder.sibling(input, suffix)).filter(Files::exists);
  }
}
