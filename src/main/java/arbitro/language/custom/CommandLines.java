package arbitro.language.custom;

import arbitro.language.support.Builds;
import arbitro.language.support.Language;
import arbitro.language.support.Launch.Invocation;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.JudgeException;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Step;
import arbitro.sandbox.Toolchain;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns an exercise's command into one that the sandbox can start, with all that its tool must
 * read.
 */
record CommandLines(SearchPath path) {
  /** The first installed program that a further language's commands start, or else the shell. */
  Optional<Tool> firstTool(Commands commands) {
    return Stream.of(commands.build(), commands.run())
        .filter(command -> !command.isEmpty())
        .flatMap(command -> toolOf(command, commands, path).stream())
        .findFirst()
        .or(() -> path.find(List.of("sh")));
  }

  Invocation invocation(List<String> template, Language language, Project project) {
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

  /** The installed program that a command starts, unless that is a file of the working folder. */
  private static Optional<Tool> toolOf(List<String> command, Commands commands, SearchPath where) {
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
}
