package arbitro.exercise.own;

import arbitro.exercise.disk.Folders;
import arbitro.exercise.disk.TestFiles;
import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.InputException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Group;
import arbitro.model.spec.Recipe;
import arbitro.model.spec.Worth;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code groups} and the folders of {@code tests/}, which must agree. */
final class GroupReader {
  private final Path tests;
  private final Node exercise;
  private final Toolchains toolchains;
  private final CaseReader cases;
  private final Recipes recipes;

  GroupReader(Path root, Node exercise, Toolchains toolchains, CaseReader cases, Recipes recipes) {
    this.tests = Folders.find(root, "tests").orElse(root.resolve("tests"));
    this.exercise = exercise;
    this.toolchains = toolchains;
    this.cases = cases;
    this.recipes = recipes;
  }

  List<Group> groups() {
    Map<String, Path> folders = folders();
    Map<String, Node> declared = new LinkedHashMap<>();
    Optional<Node> groups = exercise.get("groups");
    if (groups.isPresent()) {
      declared.putAll(groups.get().entries());
      folders.forEach((name, folder) -> requireListed(name, folder, groups.get()));
      Needs.check(declared);
    } else {
      folders.forEach((name, folder) -> declared.put(name, Node.empty(folder.toString())));
    }
    if (declared.isEmpty()) {
      throw exercise.error(
          "the exercise has no tests. Add one, such as "
              + tests.resolve("examples").resolve("1.in")
              + ".");
    }
    List<Group> read = new ArrayList<>();
    declared.forEach(
        (name, node) -> {
          Group group = group(name, node, Optional.ofNullable(folders.get(name)));
          if (group.cases().isEmpty() && group.recipes().isEmpty()) {
            String problem =
                "the group \""
                    + name
                    + "\" has no tests. Put .in files in "
                    + tests
                    + File.separator
                    + name
                    + ", give it \"rules\", \"generate\" or \"junit\", or remove it.";
            throw groups.isPresent() ? node.error(problem) : exercise.error(problem);
          }
          read.add(group);
        });
    return read;
  }

  private Map<String, Path> folders() {
    Map<String, Path> folders = new LinkedHashMap<>();
    for (Path entry : Folders.listShown(tests)) {
      if (TestFiles.Role.of(Folders.name(entry)).isPresent()) {
        throw new InputException(
            entry
                + ": is in no group. Move it into a group's folder, such as "
                + tests.resolve("examples")
                + ".");
      }
      if (Files.isDirectory(entry)) {
        folders.put(Folders.name(entry), entry);
      }
    }
    return folders;
  }

  private static void requireListed(String name, Path folder, Node groups) {
    if (groups.get(name).isEmpty()) {
      String near =
          Spelling.nearest(name, groups.entries().keySet())
              .map(other -> " Is \"" + other + "\" meant to be it?")
              .orElse("");
      throw groups.error(
          "\"groups\" omits the folder "
              + folder
              + ". Add \""
              + name
              + ":\" to it, or remove the folder."
              + near);
    }
  }

  private Group group(String name, Node node, Optional<Path> folder) {
    Settings settings = new Settings(List.of(exercise, node));

    List<Case> found =
        new ArrayList<>(folder.map(path -> cases.inFolder(name, path, settings)).orElse(List.of()));
    node.get("rules")
        .ifPresent(
            rules ->
                rules
                    .entries()
                    .values()
                    .forEach(rule -> found.add(rule(name, rule, settings, found))));
    List<Recipe> made = new ArrayList<>();
    node.get("generate")
        .ifPresent(generate -> made.addAll(recipes.generations(name, generate, settings, found)));
    node.get("junit")
        .ifPresent(junit -> made.add(recipes.unitSuite(name, junit, settings, folder)));
    int maxTimeouts =
        settings.get("max-timeouts").map(Node::integer).orElse(Group.DEFAULT_MAX_TIMEOUTS);
    return new Group(name, worth(node), languages(node), maxTimeouts, found, made);
  }

  private Case rule(String group, Node rule, Settings settings, List<Case> taken) {
    String id = group + "/" + rule.key();
    if (taken.stream().anyMatch(test -> test.id().equals(id))) {
      throw rule.error("there is already a test named " + id + ". Rename the rule.");
    }
    return cases
        .bare(id, rule, settings.then(rule))
        .withCriterion(id, new SourceChecks(toolchains).rule(rule));
  }

  private List<String> languages(Node group) {
    List<String> languages = toolchains.languagesOf(group);
    if (group.get("junit").isEmpty()) {
      return languages;
    }
    if (!languages.stream().allMatch(Recipes.JUNIT_LANGUAGE::equals)) {
      throw group
          .require("languages")
          .error("a \"junit\" group applies to Java only. Remove \"languages\".");
    }
    return List.of(Recipes.JUNIT_LANGUAGE);
  }

  private static Worth worth(Node group) {
    return new Worth(
        group.get("points").map(Node::fraction),
        group
            .get("scoring")
            .map(scoring -> scoring.label(Worth.Scoring.class))
            .orElse(Worth.Scoring.PER_TEST),
        group.get("gate").map(Node::truth).orElse(false),
        group.get("needs").map(Node::texts).orElse(List.of()));
  }
}
