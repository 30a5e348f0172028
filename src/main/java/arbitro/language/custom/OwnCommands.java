package arbitro.language.custom;

import arbitro.language.Build;
import arbitro.language.support.Builds;
import arbitro.language.support.Language;
import arbitro.language.support.Launch;
import arbitro.language.support.Launch.Invocation;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Text;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts an exercise's {@code build} and {@code run} commands in the place of a language's own. */
public final class OwnCommands {
  private static final Pattern RECIPE = Pattern.compile("(?i)(?:makefile|\\.mk|\\.sh)$");

  private final Steps steps;
  private final SearchPath path;

  public OwnCommands(Steps steps, SearchPath path) {
    this.steps = steps;
    this.path = path;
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
    Invocation build = invocation(commands.build(), language, project);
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
                Step.Profile.BUILD));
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

  /** The installed program that a command starts, unless that is a file of the working folder. */
  Optional<Tool> toolOf(List<String> command, Commands commands, SearchPath where) {
    String first = command.get(0);
    if (first.contains("{") || (first.contains("/") && !new File(first).isAbsolute())) {
      return Optional.empty();
    }
    Optional<Tool> found =
        new File(first).isAbsolute()
            ? Optional.of(Path.of(first)).filter(Files::isExecutable).map(Tool::at)
            : where.find(List.of(first));
    return Optional.of(
        found.orElseThrow(
            () ->
                new JudgeException(
                    "the exercise's command needs "
                        + first
                        + ", which is not installed: "
                        + commands.install().orElse("install it, or put it on the PATH"))));
  }

  SearchPath path() {
    return path;
  }

  private Build runnable(Language language, Project project, FileTree products) {
    List<String> template = project.settings().commands().run();
    boolean readsSources =
        language.description().script()
            || template.stream()
                .anyMatch(word -> word.contains("{main}") || word.contains("{sources}"));
    Invocation base = invocation(template, language, project);
    String program = base.command().get(0);
    if (program.startsWith("./")
        && !project.data().under(project.sources()).under(products).has(program.substring(2))) {
      return new Build.Failed(
          "The build did not make " + program + ", which is the program that the tests run.");
    }

    return Launch.built(
        language,
        project,
        products,
        readsSources ? project.sources().under(products) : products,
        run -> base.with(Map.of(), run.limits()));
  }

  private Invocation invocation(List<String> template, Language language, Project project) {
    Commands commands = project.settings().commands();
    Tool usual = language.tool();
    Optional<Tool> started = toolOf(template, commands, path.startingWith(usual.folder()));
    List<String> command = new ArrayList<>(Placeholders.filled(template, language, project));
    started.ifPresent(tool -> command.set(0, tool.executable().toString()));
    List<Path> readable =
        Stream.concat(commands.readable().stream(), libraries(started.orElse(usual))).toList();
    Toolchain extra =
        new Toolchain(
            readable.stream().map(Tool::stamp).collect(Collectors.joining(";")), readable);
    Toolchain toolchain =
        Tool.both(Tool.both(usual.toolchain(), started.orElse(usual).toolchain()), extra);
    String folders =
        Stream.of(
                usual.folder().toString(),
                started.orElse(usual).folder().toString(),
                "/usr/local/bin",
                "/usr/bin",
                "/bin")
            .distinct()
            .collect(Collectors.joining(File.pathSeparator));
    return new Invocation(
        command, Map.of("PATH", folders), Builds.LIMITS, toolchain, Step.Profile.RUN);
  }

  /**
   * A system tool such as perl, node or cmake keeps part of itself in /usr/share, under its name.
   */
  private static Stream<Path> libraries(Tool tool) {
    String name = String.valueOf(tool.executable().getFileName()).replaceFirst("[\\d.-]+$", "");
    Predicate<String> its =
        Pattern.compile(Pattern.quote(name) + "(?:js|gems)?[\\d.-]*").asMatchPredicate();
    File[] folders = new File("/usr/share").listFiles((parent, entry) -> its.test(entry));
    return folders == null ? Stream.empty() : Stream.of(folders).map(File::toPath).sorted();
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
    List<String> lines = printed.lines().filter(line -> !line.isBlank()).toList();
    Predicate<String> complaint =
        Pattern.compile("(?i)\\berror\\b[^=]|undefined reference|\\*\\*\\*").asPredicate();
    int first =
        IntStream.range(0, lines.size())
            .filter(i -> complaint.test(lines.get(i)))
            .findFirst()
            .orElse(0);
    return lines.subList(Math.max(0, first - 3), lines.size());
  }
}
