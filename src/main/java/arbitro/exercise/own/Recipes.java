package arbitro.exercise.own;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.model.FileTree;
import arbitro.model.spec.Case;
import arbitro.model.spec.Generation;
import arbitro.model.spec.Overlay;
import arbitro.model.spec.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the tests that are made before grading: {@code generate} and {@code junit}. */
final class Recipes {
  static final String JUNIT_LANGUAGE = "java";

  private final CaseReader cases;
  private final Assets assets;

  Recipes(CaseReader cases, Assets assets) {
    this.cases = cases;
    this.assets = assets;
  }

  /**
   * The batches of {@code generate}, whose tests' ids may not meet each other's or {@code taken}.
   */
  List<Generation> generations(String group, Node generate, Settings settings, List<Case> taken) {
    assets.needed("generator", generate);
    Set<String> ids = taken.stream().map(Case::id).collect(Collectors.toCollection(HashSet::new));
    List<Generation> generations = new ArrayList<>();
    for (Node batch : generate.items()) {
      Generation generation = generation(group, batch, settings);
      for (int i = 0; i < generation.count(); i++) {
        String id = generation.template().id() + "-" + (generation.firstSeed() + i);
        if (!ids.add(id)) {
          throw batch.error(
              "there would be two tests named "
                  + id
                  + ". Give this batch another \"name\" or \"seed\".");
        }
      }
      generations.add(generation);
    }
    return generations;
  }

  private Generation generation(String group, Node batch, Settings inherited) {
    Node keys = batch.isNumber() ? Node.empty(batch.where()) : batch;
    Settings settings = inherited.then(keys);
    String name = keys.get("name").map(Node::text).orElse("random");
    return new Generation(
        cases.bare(group + "/" + name, batch, settings),
        keys.get("count").orElse(batch).integer(),
        keys.get("seed").map(Node::integer).orElse(1),
        settings.words("generator-args"));
  }

  /** The class that {@code junit} names, with the group's Java files laid over the program. */
  Recipe unitSuite(String group, Node junit, Settings settings, Optional<Path> folder) {
    String className = junit.text().replaceFirst("\\.java$", "");
    String fileName = className.substring(className.lastIndexOf('.') + 1) + ".java";
    FileTree sources =
        folder
            .map(path -> Folders.tree(path, DataFiles::clean))
            .orElse(FileTree.EMPTY)
            .filter(path -> FileTree.suffixOf(path).equals(".java"));
    if (sources.files().keySet().stream().map(FileTree::nameOf).noneMatch(fileName::equals)) {
      throw junit.error(
          "there is no "
              + fileName
              + " in tests/"
              + group
              + ". Put the JUnit class there, or correct its name.");
    }
    Case bare = cases.bare(group + "/" + className, junit, settings);
    List<Overlay> provided = new ArrayList<>(bare.build().provided());
    provided.add(
        new Overlay("tests/" + group, FileTree.EMPTY, Map.of(JUNIT_LANGUAGE, sources), false));
    return new Recipe.UnitSuite(bare.withBuild(bare.build().withProvided(provided)), className);
  }
}
