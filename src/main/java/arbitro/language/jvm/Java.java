package arbitro.language.jvm;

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
import arbitro.model.FileTree;
import arbitro.model.Once;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import java.util.List;
import java.util.Optional;

/** Java, with the JDK that runs the judge or else the one on the PATH. */
public final class Java implements Language {
  private static final Description DESCRIPTION =
      new Description(
          "java",
          "Java",
          List.of(".java"),
          List.of(),
          false,
          Optional.of(
              """
          class Echo {
            public static void main(String[] args) {
              System.out.println(new java.util.Scanner(System.in).nextLine());
            }
          }
          """));

  private final Once<Jdk> jdk;
  private final Once<Javac> javac;
  private final Once<Jvm> jvm;
  private final Once<JunitLibrary> junit;

  public Java(Steps steps, SearchPath path) {
    this.jdk = new Once<>(() -> Jdk.find(path));
    this.javac = new Once<>(() -> new Javac(jdk.get(), steps));
    this.jvm = new Once<>(() -> Jvm.prepare(jdk.get(), steps));
    this.junit = new Once<>(() -> JunitLibrary.prepare(javac.get(), steps));
  }

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  /** The newer forms of main count only where no file has the classic one. */
  @Override
  public List<String> mains(FileTree sources) {
    List<JavaFile> files =
        JavaFile.all(sources).stream().filter(file -> !file.mainClasses().isEmpty()).toList();
    boolean classic = files.stream().anyMatch(JavaFile::classicMain);
    return files.stream()
        .filter(file -> file.classicMain() || !classic)
        .map(JavaFile::path)
        .toList();
  }

  @Override
  public Build build(Project project) {
    JavaSources sources = JavaSources.of(project);
    if (sources.files().isEmpty()) {
      return new Build.Failed("There is no Java file to compile.");
    }
    FileTree libraries =
        project.data().filter(path -> path.endsWith(".class") || path.endsWith(".jar"));
    Optional<JunitLibrary> tests =
        sources.hasProvidedTests() ? Optional.of(junit.get()) : Optional.empty();
    Outcome outcome =
        javac
            .get()
            .compile(
                sources.files(),
                libraries,
                tests.map(JunitLibrary::jar),
                project.settings().flags());
    if (!outcome.exitedWith(0)) {
      return Builds.failure(
          outcome, project, printed -> JavacMessages.firstErrors(printed, sources.originals()));
    }
    if (sources.mainClass().isEmpty()
        && libraries.isEmpty()
        && tests.isEmpty()
        && project.settings().commands().run().isEmpty()) {
      return new Build.Failed(
          "error: no class has a main method: public static void main(String[] args)");
    }
    return runnable(project, Javac.classes(outcome), sources.mainClass(), ".", tests);
  }

  @Override
  public Build adopt(Project project, FileTree made) {
    Optional<String> mainClass = JavaSources.mainClassOf(project, project.sources());
    String file = mainClass.orElse("").replace('.', '/') + ".class";
    return made.files().keySet().stream()
        .filter(path -> Names.endsWith(path, file))
        .findFirst()
        .map(
            path ->
                runnable(
                    project,
                    made,
                    mainClass,
                    "./" + path.substring(0, path.length() - file.length()),
                    Optional.empty()))
        .orElseGet(() -> new Build.Failed("The build made no class with a main method."));
  }

  @Override
  public Launch.Invocation equip(Project project, Launch.Invocation bare) {
    return jvm.get().equip(bare);
  }

  @Override
  public Optional<Fault> fault(Project project, RunSpec run, Outcome outcome) {
    if (outcome.ending() == Outcome.Ending.CPU_LIMIT
        && Jvm.filledHeap(run.limits(), outcome.usage())) {
      return Optional.of(Crashes.heapFull(run));
    }
    return outcome.exitedWith(1) ? StackTrace.fault(project, run, outcome) : Optional.empty();
  }

  @Override
  public Tool tool() {
    return jdk.get().tool("java");
  }

  @Override
  public String version() {
    return jdk.get().version();
  }

  private Build runnable(
      Project project,
      FileTree classes,
      Optional<String> mainClass,
      String folder,
      Optional<JunitLibrary> tests) {
    List<String> classPath = Javac.classPath(folder, project.data());
    List<String> options =
        project.settings().flags().stream().filter("--enable-preview"::equals).toList();
    return Launch.built(
        this,
        project,
        classes,
        project.spec().pinClock() ? ClockCalls.pinned(classes) : classes,
        run -> {
          if (tests.isPresent() && run.env().containsKey(UnitTests.MARK)) {
            return tests.get().invocation(jvm.get(), classPath, options, run.limits());
          }
          // Beside a library a program builds without a main. To be run so is its own fault.
          return jvm.get().invocation(classPath, options, mainClass.orElse("Main"), run.limits());
        });
  }
}
