package arbitro.language.custom;

import arbitro.language.Build;
import arbitro.language.Executable.Fault;
import arbitro.language.support.Description;
import arbitro.language.support.Language;
import arbitro.language.support.Launch;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Once;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A language that an exercise describes by its suffixes and commands. */
public final class Declared implements Language {
  private final Description description;
  private final Once<Tool> tool;

  public Declared(String id, Commands commands, SearchPath path) {
    this.description =
        new Description(id, id, commands.suffixes(), List.of(), true, commands.selfTest());
    this.tool =
        new Once<>(
            () ->
                new CommandLines(path)
                    .firstTool(commands)
                    .orElseThrow(
                        () ->
                            new JudgeException(
                                "the commands of the language "
                                    + id
                                    + " name no installed program")));
  }

  @Override
  public Description description() {
    return description;
  }

  /**
   * Nothing is known of its syntax: a file is taken for a module when another mentions its name.
   */
  @Override
  public List<String> mains(FileTree sources) {
    List<String> all = List.copyOf(sources.files().keySet());
    List<String> unmentioned =
        all.stream()
            .filter(
                path -> Names.stemOf(path).equalsIgnoreCase("main") || !isMentioned(path, sources))
            .toList();
    return unmentioned.isEmpty() ? all : unmentioned;
  }

  @Override
  public Build build(Project project) {
    return adopt(project, FileTree.EMPTY);
  }

  /**
   * There is no way to run it but the exercise's {@code run} command, which takes over from here.
   */
  @Override
  public Build adopt(Project project, FileTree made) {
    return Launch.built(
        this,
        project,
        made,
        made,
        run -> {
          throw new JudgeException("the language " + description.id() + " has no run command");
        });
  }

  @Override
  public Optional<Fault> fault(Project project, RunSpec run, Outcome outcome) {
    return Optional.empty();
  }

  @Override
  public Tool tool() {
    return tool.get();
  }

  /** Tools agree on no way to ask for a version, so the program's name stands for it. */
  @Override
  public String version() {
    return String.valueOf(tool().executable().getFileName());
  }

  private static boolean isMentioned(String path, FileTree sources) {
    Pattern name = Pattern.compile("\\b" + Pattern.quote(Names.stemOf(path)) + "\\b");
    return sources.filter(other -> !other.equals(path)).files().values().stream()
        .map(Blob::text)
        .anyMatch(name.asPredicate());
  }
}
