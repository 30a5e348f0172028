package arbitro.exercise;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.TestFiles;
import arbitro.exercise.disk.TestFiles.Role;
import arbitro.exercise.disk.TestFinder;
import arbitro.exercise.icpc.IcpcFormat;
import arbitro.exercise.own.OwnFormat;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Limits;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Policy;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.Variant;
import arbitro.model.spec.Worth;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a folder of {@code .in} files: one group, one point a test, everything visible. */
final class PlainFolder {
  private static final String GROUP = "tests";

  private PlainFolder() {}

  static boolean holdsTests(Path folder) {
    return files(folder).keySet().stream().anyMatch(name -> is(Role.INPUT, name));
  }

  static Exercise read(Path folder) {
    for (Path inner : Folders.listShown(folder)) {
      if (OwnFormat.manifest(inner).or(() -> IcpcFormat.manifest(inner)).isPresent()) {
        throw new InputException(
            folder + ": holds exercises, but is not one. Name one of them, such as " + inner + ".");
      }
    }
    Map<String, Path> files = files(folder);
    if (files.keySet().stream().noneMatch(name -> is(Role.INPUT, name))) {
      throw new InputException(
          folder
              + ": not an exercise: it holds no exercise.yaml, no problem.yaml and no .in files. \"arbitro new NAME\" writes one to start from.");
    }
    List<Case> cases = TestFinder.find(files, List.of()).stream().map(PlainFolder::test).toList();
    String name = Folders.name(folder);
    return new Exercise(
        name,
        name,
        folder,
        List.of(),
        Map.of(),
        List.of(
            new Group(
                GROUP, Worth.DEFAULT, List.of(), Group.DEFAULT_MAX_TIMEOUTS, cases, List.of())),
        List.of(Variant.only(Optional.empty())),
        Authoring.NONE,
        Advice.NONE,
        Policy.DEFAULT);
  }

  /**
   * Such a folder may hold anything else, so only the suffixes of inputs and answers mean
   * something.
   */
  private static Map<String, Path> files(Path folder) {
    Map<String, Path> files = Folders.walk(folder, Folders::listShown);
    files
        .keySet()
        .removeIf(
            name -> Role.of(name).isPresent() && !is(Role.INPUT, name) && !is(Role.ANSWER, name));
    // What gcc names a program is no stray answer.
    files
        .keySet()
        .removeAll(
            files.keySet().stream()
                .filter(
                    name ->
                        FileTree.nameOf(name).equals("a.out")
                            && !files.containsKey(name.replaceFirst("out$", "in")))
                .collect(Collectors.toSet()));
    return files;
  }

  private static boolean is(Role role, String name) {
    return Role.of(name).equals(Optional.of(role));
  }

  private static Case test(TestFiles files) {
    return new Case(
        files.name(),
        files.origin().toString(),
        true,
        BuildSpec.PLAIN,
        RunSpec.of(DataFiles.clean(files.origin()), List.of(), FileTree.EMPTY, Limits.DEFAULT),
        Comparison.of(Comparison.Mode.LINES),
        files
            .answer("")
            .map(file -> Map.of("", new Answer(DataFiles.clean(file), FileTree.EMPTY)))
            .orElse(Map.of()),
        Optional.empty());
  }
}
