package arbitro.language.cfamily;

import arbitro.language.support.Diagnostics;
import arbitro.language.support.Project;
import arbitro.model.spec.BuildSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The compiler's flags for one build: the judge's, then the exercise's, which therefore win.
 *
 * @param compile for every source
 * @param link placed after the objects, where libraries must stand
 */
record Flags(List<String> compile, List<String> link) {
  private static final Pattern LINKER_ONLY =
      Pattern.compile("-[lL].+|-Wl,.*|-static.*|-fuse-ld=.*");
  private static final String DROP_UNREACHED =
      System.getProperty("os.name").startsWith("Mac") ? "-Wl,-dead_strip" : "-Wl,--gc-sections";

  static Flags of(Compiler compiler, Project project) {
    List<String> given = project.settings().flags();
    List<String> sanitizing = new Sanitizers(project.spec().sanitizers()).flags();
    List<String> compile =
        new ArrayList<>(List.of("-std=" + compiler.dialect().standard(), "-pipe"));
    compile.add(
        (compiler.isClang() ? "-ferror-limit=" : "-fmax-errors=") + Diagnostics.ERRORS_SHOWN);
    compile.addAll(Lenience.whenRunning(compiler));
    // Where warnings fail a build, nothing may be added that could cause or hide one.
    if (given.stream()
        .noneMatch(flag -> flag.startsWith("-Werror") || flag.equals("-pedantic-errors"))) {
      compile.addAll(Lenience.whenCompiling(compiler));
      if (compiler.isClang() || compiler.isGcc(12)) {
        // A variable that was never set then holds the same wrong value in every run.
        compile.add("-ftrivial-auto-var-init=pattern");
      }
    }
    if (compiler.dialect() == Dialect.C
        && project.spec().habits().contains(BuildSpec.Habit.DEV_CPP)) {
      compile.add("-fcommon");
    }
    compile.addAll(sanitizing);
    given.stream().filter(LINKER_ONLY.asMatchPredicate().negate()).forEach(compile::add);
    List<String> link =
        new ArrayList<>(given.stream().filter(LINKER_ONLY.asMatchPredicate()).toList());
    link.add("-lm");
    if (project.main().flatMap(project.provided()::get).isPresent()) {
      // Under the exercise's driver, a function that this driver never reaches need not link.
      compile.add("-ffunction-sections");
      link.add(DROP_UNREACHED);
    }
    return new Flags(List.copyOf(compile), List.copyOf(link));
  }

  /** Whether a flag may bring in files that the sources' own {@code #include} lines don't show. */
  boolean changeIncludes() {
    return compile.stream()
        .anyMatch(flag -> flag.startsWith("-I") || flag.startsWith("-i") || flag.startsWith("@"));
  }
}
