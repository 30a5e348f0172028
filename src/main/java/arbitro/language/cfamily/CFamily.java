package arbitro.language.cfamily;

import arbitro.language.Build;
import arbitro.language.Executable.Fault;
import arbitro.language.support.Crashes;
import arbitro.language.support.Description;
import arbitro.language.support.Language;
import arbitro.language.support.Launch;
import arbitro.language.support.MachineCode;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.SourceText;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Once;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** C or C++, with gcc or clang. */
public final class CFamily implements Language {
  private final Dialect dialect;
  private final Description description;
  private final Once<Compiler> compiler;
  private final Once<NativeBuilder> builder;

  public CFamily(Dialect dialect, Steps steps, SearchPath path) {
    this.dialect = dialect;
    this.description = dialect.description();
    this.compiler = new Once<>(() -> Compiler.find(dialect, steps, path));
    this.builder = new Once<>(() -> new NativeBuilder(compiler.get(), steps));
  }

  @Override
  public Description description() {
    return description;
  }

  /** Unix reads {@code .C} as C++ and Windows as C, so there the content decides. */
  @Override
  public boolean claims(String path, Blob content) {
    return path.endsWith(".C")
        ? Dialect.isCpp(content) == (dialect == Dialect.CPP)
        : Language.super.claims(path, content);
  }

  @Override
  public List<String> mains(FileTree sources) {
    return sources.files().entrySet().stream()
        .filter(
            file ->
                TranslationUnits.isCompilable(file.getKey())
                    && file.getValue().text().contains("main"))
        .filter(
            file -> MainFunction.indexIn(new SourceText(dialect.id(), file.getValue())).isPresent())
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public Build build(Project project) {
    return builder.get().build(project, made -> adopt(project, made));
  }

  @Override
  public Build adopt(Project project, FileTree made) {
    Optional<String> program =
        made.files().keySet().stream()
            .filter(
                path ->
                    !Set.of(".so", ".dll", ".dylib").contains(FileTree.suffixOf(path))
                        && !path.contains("CMakeFiles/"))
            .filter(path -> MachineCode.isProgram(made.get(path).orElseThrow()))
            .min(Comparator.comparingInt(Names::depthOf));
    if (program.isEmpty()) {
      return new Build.Failed("The build made no program to run.");
    }
    List<String> command = List.of("./" + program.get());
    Toolchain toolchain = tool().toolchain();
    return Launch.built(
        this, project, made, made, run -> Launch.Invocation.bare(command, run.limits(), toolchain));
  }

  @Override
  public List<String> flags(Project project) {
    return Stream.concat(
            new Sanitizers(project.spec().sanitizers()).flags().stream(),
            project.settings().flags().stream())
        .toList();
  }

  @Override
  public Launch.Invocation equip(Project project, Launch.Invocation bare) {
    Sanitizers sanitizers = new Sanitizers(project.spec().sanitizers());
    return bare.with(sanitizers.environment(), sanitizers.allowFor(bare.limits()))
        .as(sanitizers.profile());
  }

  @Override
  public Optional<Fault> fault(Project project, RunSpec run, Outcome outcome) {
    String errors = Crashes.errors(run, outcome);
    return outcome.exitedWith(Sanitizers.EXIT_STATUS) && !project.spec().sanitizers().isEmpty()
        ? new SanitizerReport(project, errors).fault(run)
        : NativeCrash.fault(project, run, outcome, errors);
  }

  @Override
  public Tool tool() {
    return compiler.get().tool();
  }

  @Override
  public String version() {
    return compiler.get().version();
  }
}
