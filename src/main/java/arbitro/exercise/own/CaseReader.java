package arbitro.exercise.own;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.TestFiles;
import arbitro.exercise.disk.TestFiles.Role;
import arbitro.exercise.disk.TestFinder;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Schema;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Yaml;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.spec.Answer;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.RunSpec;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Makes tests from settings and files. */
final class CaseReader {
  private final Schema testSchema;
  private final Assets assets;
  private final Toolchains toolchains;
  private final List<String> variants;

  CaseReader(Schema testSchema, Assets assets, Toolchains toolchains, List<String> variants) {
    this.testSchema = testSchema;
    this.assets = assets;
    this.toolchains = toolchains;
    this.variants = variants;
  }

  /** The tests that a group's folder holds as files. */
  List<Case> inFolder(String group, Path folder, Settings settings) {
    Map<String, Path> entries = new LinkedHashMap<>();
    for (Path entry : Folders.listShown(folder)) {
      entries.put(Folders.name(entry), entry);
      if (Role.of(Folders.name(entry)).isEmpty()
          && Folders.list(entry).stream().anyMatch(CaseReader::isInput)) {
        throw new InputException(
            entry
                + ": holds tests, but groups do not nest. Move them up, or make it a group of its own in tests/.");
      }
    }
    return TestFinder.find(entries, variants).stream()
        .map(files -> read(group, files, settings))
        .toList();
  }

  static boolean isInput(Path file) {
    return Role.of(Folders.name(file)).equals(Optional.of(Role.INPUT));
  }

  /** A test with no files of its own. */
  Case bare(String id, Node origin, Settings settings) {
    return make(id, origin.where(), settings, Runs.read(settings, Blob.EMPTY, FileTree.EMPTY));
  }

  private Case read(String group, TestFiles files, Settings inherited) {
    Optional<Node> own = files.get(Role.SETTINGS).map(Yaml::read);
    own.ifPresent(testSchema::check);
    Settings settings = own.map(inherited::then).orElse(inherited);
    Function<Path, Blob> reader =
        settings.isOn("verbatim") ? DataFiles::verbatim : DataFiles::clean;
    RunSpec run =
        Runs.read(
            settings,
            files.get(Role.INPUT).map(reader).orElse(Blob.EMPTY),
            tree(files, Role.FILES, reader));
    Case test = make(group + "/" + files.name(), files.origin().toString(), settings, run);
    return own.flatMap(node -> node.get("junit-method"))
        .map(method -> test.withCriterion(test.id(), unitTest(method.text())))
        .orElse(test)
        .withAnswers(answers(test, files, reader));
  }

  private static Criterion unitTest(String method) {
    int mark = method.indexOf('#');
    return new Criterion.UnitTest(method.substring(0, mark), method.substring(mark + 1));
  }

  private Case make(String id, String origin, Settings settings, RunSpec run) {
    BuildSpec build =
        new BuildSpec(
            assets.provided(settings),
            assets.parts(settings),
            toolchains.specs(settings),
            settings.labels("sanitize", BuildSpec.Sanitizer.class),
            settings.labels("habits", BuildSpec.Habit.class),
            settings.isOn("pin-clock"));
    return new Case(
        id,
        origin,
        settings.isOn("visible"),
        build,
        run,
        Criteria.read(settings, assets),
        Map.of(),
        settings.get("hint").map(Values::message));
  }

  private Map<String, Answer> answers(Case test, TestFiles files, Function<Path, Blob> reader) {
    FileTree expected = tree(files, Role.EXPECTED, reader);
    for (String path : expected.files().keySet()) {
      if (!test.run().expect().outputFiles().contains(path)) {
        throw new InputException(
            files.get(Role.EXPECTED).orElseThrow()
                + ": holds "
                + path
                + ", which the test's \"output-files\" does not list. Add it there, or remove it.");
      }
    }
    Map<String, Answer> answers = new HashMap<>();
    for (String variant : variants) {
      Optional<Blob> output = files.answer(variant).map(reader);
      if (output.isEmpty() && !expected.isEmpty()) {
        throw new InputException(
            files.origin()
                + ": its output files are pinned, but not what it prints. Add "
                + files.name()
                + ".out (empty if it prints nothing).");
      }
      output.ifPresent(pinned -> answers.put(variant, new Answer(pinned, expected)));
    }
    return answers;
  }

  private static FileTree tree(TestFiles files, Role role, Function<Path, Blob> reader) {
    return files.get(role).map(folder -> Folders.tree(folder, reader)).orElse(FileTree.EMPTY);
  }
}
