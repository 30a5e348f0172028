package arbitro.language.python;

import arbitro.language.Build;
import arbitro.language.Executable.Fault;
import arbitro.language.support.Builds;
import arbitro.language.support.Crashes;
import arbitro.language.support.Description;
import arbitro.language.support.Language;
import arbitro.language.support.Launch;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.model.Once;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Python 3. Its build is a check of the syntax. */
public final class Python implements Language {
  private static final Description DESCRIPTION =
      new Description(
          "python",
          "Python",
          List.of(".py", ".pyw", ".py3"),
          List.of(),
          true,
          Optional.of("print(input())\n"));
  // Without the site module a start takes a third less; start.py loads it when an import needs it.
  private static final List<String> OPTIONS = List.of("-S", "-s", "-B", "-X", "utf8");
  private static final String START = Project.PRIVATE + "/start.py";
  private static final String CHECK = Project.PRIVATE + "/check.py";
  private static final long INTERPRETER_MEMORY = 16 * Limits.MIB;

  /**
   * What a frame and its traceback entry take, so that endless recursion ends before memory does.
   */
  private static final long BYTES_PER_FRAME = 768;

  private final Steps steps;
  private final Once<Interpreter> interpreter;

  public Python(Steps steps, SearchPath path) {
    this.steps = steps;
    this.interpreter = new Once<>(() -> Interpreter.find(steps, path));
  }

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  @Override
  public List<String> mains(FileTree sources) {
    return sources.files().size() == 1
        ? List.copyOf(sources.files().keySet())
        : new Modules(sources).mains();
  }

  @Override
  public Build build(Project project) {
    return adopt(project, FileTree.EMPTY);
  }

  @Override
  public Build adopt(Project project, FileTree made) {
    if (project.main().isEmpty()) {
      return new Build.Failed("There is no Python file to run.");
    }
    String main = project.main().get();
    Modules modules = new Modules(project.sources());
    List<String> check = new ArrayList<>(OPTIONS);
    check.add(CHECK);
    check.addAll(modules.reachedFrom(main));
    FileTree sources = modules.importable();
    Outcome checked =
        steps.run(
            Builds.step(
                tool().command(check),
                sources.with(CHECK, script("check.py")),
                List.of(),
                tool().toolchain()));
    if (!checked.exitedWith(0)) {
      return Builds.failure(checked, project, printed -> printed.lines().toList());
    }
    FileTree files = sources.under(made).with(START, script("start.py"));
    if (project.spec().pinClock()) {
      files = files.with(Project.PRIVATE + "/pin.py", script("pin.py"));
    }
    String folders =
        sources.files().keySet().stream()
            .map(Names::folderOf)
            .distinct()
            .map(folder -> "./" + folder)
            .collect(Collectors.joining(":"));
    return Launch.built(
        this, project, made, files, run -> invocation(project, main, folders, run.limits()));
  }

  @Override
  public Launch.Invocation equip(Project project, Launch.Invocation bare) {
    Limits limits = bare.limits();
    return bare.with(
        Map.of("PYTHONHASHSEED", "0"),
        limits.withMemory(limits.memoryBytes() + INTERPRETER_MEMORY));
  }

  @Override
  public Optional<Fault> fault(Project project, RunSpec run, Outcome outcome) {
    return outcome.exitedWith(1)
        ? Traceback.fault(project, run, Crashes.errors(run, outcome))
        : Optional.empty();
  }

  @Override
  public Tool tool() {
    return interpreter.get().tool();
  }

  @Override
  public String version() {
    return interpreter.get().version();
  }

  private Launch.Invocation invocation(
      Project project, String main, String folders, Limits limits) {
    List<String> arguments = new ArrayList<>(OPTIONS);
    arguments.addAll(project.settings().flags());
    long depth =
        Math.min(Integer.MAX_VALUE, Math.max(1000, limits.memoryBytes() / BYTES_PER_FRAME));
    arguments.addAll(List.of(START, Long.toString(depth), folders, main));
    return Launch.Invocation.bare(tool().command(arguments), limits, tool().toolchain());
  }

  private static Blob script(String name) {
    return Blob.resource("arbitro/language/python/" + name);
  }
}
