package arbitro.language.custom;

import arbitro.language.Executable;
import arbitro.language.support.Builds;
import arbitro.language.support.Launch.Invocation;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The tools that a shell or make starts on a command's behalf. One that is missing shows only in
 * the outcome, and must not pass for the student's failure.
 *
 * @param provided the exercise's files, whose recipes may name tools
 */
record InnerTools(Commands commands, FileTree provided, SearchPath path) {
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "(?m)^(?:\\S{0,200}sh(?:: (?:line )?\\d+)?(?:: exec)?|g?make(?:\\[\\d+])?|\\S{0,20}env)"
              + ": '?(\\w[\\w.+-]{0,60})'?: (?:(?:[Cc]ommand )?not found|No such file or directory)$");
  private static final Pattern COMPILER =
      Pattern.compile("(?:cc|c\\+\\+|gcc|g\\+\\+|clang|clang\\+\\+|javac)(?:-\\d+)?");

  static InnerTools of(Invocation invocation, Project project, String language) {
    List<Path> folders =
        Stream.of(invocation.env().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    return new InnerTools(
        project.settings().commands(),
        project.spec().overlayFor(language),
        new SearchPath(folders));
  }

  /**
   * The outcome, unless it failed for want of a compiler or of a tool that the exercise names. Any
   * other word that a shell cannot find is a slip in the student's own recipe.
   */
  Outcome unlessMissing(Outcome outcome) {
    Optional<String> missing =
        NOT_FOUND
            .matcher(outcome.exitedWith(0) ? "" : Builds.printed(outcome))
            .results()
            .map(found -> found.group(1))
            .distinct()
            .filter(name -> COMPILER.matcher(name).matches() || isNamed(name))
            .filter(name -> path.find(List.of(name)).isEmpty())
            .findFirst();
    if (missing.isPresent()) {
      throw new JudgeException(
          "the exercise's command needs "
              + missing.get()
              + ", which is in none of "
              + path.folders()
              + ": "
              + commands.install().orElse("install it there"));
    }
    return outcome;
  }

  private boolean isNamed(String tool) {
    Pattern word = Pattern.compile("(?<![\\w./+-])" + Pattern.quote(tool) + "(?![\\w.+-])");
    return Stream.of(
            commands.build().stream(),
            commands.run().stream(),
            provided.filter(OwnCommands.RECIPE.asPredicate()).files().values().stream()
                .map(Blob::text))
        .flatMap(texts -> texts)
        .anyMatch(word.asPredicate());
  }

  /** The same program, whose runs are watched for a missing tool. */
  Executable watching(Executable program) {
    return new Watched(program, this);
  }

  private record Watched(Executable program, InnerTools tools) implements Executable {
    @Override
    public Step step(RunSpec run, long seed) {
      return program.step(run, seed);
    }

    @Override
    public Optional<Fault> fault(RunSpec run, Outcome outcome) {
      return program.fault(run, tools.unlessMissing(outcome));
    }

    @Override
    public FileTree products() {
      return program.products();
    }
  }
}
