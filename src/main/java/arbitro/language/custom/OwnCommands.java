package arbitro.language.custom;

import arbitro.language.Build;
import arbitro.language.Executable;
import arbitro.language.support.Builds;
import arbitro.language.support.Language;
import arbitro.language.support.Launch;
import arbitro.language.support.Launch.Invocation;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Text;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts an exercise's {@code build} and {@code run} commands in the place of a language's own. */
public final class OwnCommands {
  static final Pattern RECIPE = Pattern.compile("(?i)(?:makefile|\\.mk|\\.sh)$");

  private final Steps steps;
  private final CommandLines lines;

  public OwnCommands(Steps steps, SearchPath path) {
    this.steps = steps;
    this.lines = new CommandLines(path);
  }

  /** Builds with the exercise's commands where it has them, and else as the language does. */
  public Build build(Language language, Project project) {
    Commands commands = project.settings().commands();
    if (commands.build().isEmpty()) {
      Build build = language.build(project);
      return !commands.run().isEmpty() && build instanceof Build.Built built
          ? runnable(language, project, built.executable().products())
          : build;
    }
    FileTree before = withCleanRecipes(project.data()).under(project.sources());
    Invocation build = lines.invocation(commands.build(), language, project);
    InnerTools tools = InnerTools.of(build, project, language.description().id());
    Outcome outcome =
        steps.run(
            new Step(
                build.command(),
                build.env(),
                before,
                FileTree.EMPTY,
                Blob.EMPTY,
                List.of("./"),
                build.limits(),
                build.toolchain(),
                Step.Profile.BUILD),
            "own command",
            step -> tools.unlessMissing(Builds.unlessMachineFault(steps.sandbox().run(step))));
    if (!outcome.exitedWith(0)) {
      return Builds.failure(outcome, project, OwnCommands::fromFirstError);
    }
    FileTree made =
        outcome
            .files()
            .filter(
                file ->
                    !FileTree.suffixOf(file).equals(".o")
                        && !outcome.files().get(file).equals(before.get(file)));
    return commands.run().isEmpty()
        ? language.adopt(project, made)
        : runnable(language, project, made);
  }

  private Build runnable(Language language, Project project, FileTree products) {
    List<String> template = project.settings().commands().run();
    boolean readsSources =
        language.description().script()
            || template.stream()
                .anyMatch(word -> word.contains("{main}") || word.contains("{sources}"));
    Invocation base = lines.invocation(template, language, project);
    String program = base.command().get(0);
    if (program.startsWith("./")
        && !project.data().under(project.sources()).under(products).has(program.substring(2))) {
      return new Build.Failed(
          "The build did not make " + program + ", which is the program that the tests run.");
    }
    Executable launch =
        Launch.of(
            language,
            project,
            products,
            readsSources ? project.sources().under(products) : products,
            run -> base.with(Map.of(), run.limits()));
    return new Build.Built(
        InnerTools.of(base, project, language.description().id()).watching(launch));
  }

  /** Make and the shell take a BOM or a CR for part of a word. */
  private static FileTree withCleanRecipes(FileTree data) {
    Map<String, Blob> cleaned = new HashMap<>();
    data.filter(RECIPE.asPredicate())
        .files()
        .forEach((file, content) -> cleaned.put(file, Blob.of(Text.clean(content.bytes()))));
    return data.under(FileTree.of(cleaned));
  }

  /** Build tools echo their commands, so the lines before the first complaint are left out. */
  private static List<String> fromFirstError(String printed) {
    List<String> said = printed.lines().filter(line -> !line.isBlank()).toList();
    Predicate<String> complaint =
        Pattern.compile("(?i)\\berror\\b[^=]|undefined reference|\\*\\*\\*").asPredicate();
    int first =
        IntStream.range(0, said.size())
            .filter(i -> complaint.test(said.get(i)))
            .findFirst()
            .orElse(0);
    return said.subList(Math.max(0, first - 3), said.size());
  }
}
