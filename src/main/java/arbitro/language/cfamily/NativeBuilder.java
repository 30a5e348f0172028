package arbitro.language.cfamily;

import arbitro.language.Build;
import arbitro.language.support.Builds;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Once;
import arbitro.model.spec.BuildSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Compiles and links C and C++ projects. */
final class NativeBuilder {
  private static final int OBJECTS_KEPT = 64;

  private final Compiler compiler;
  private final Steps steps;
  private final PrecompiledHeaders precompiled;
  // Even with no cache, a driver is compiled once for a class, and a student's file once for all
  // groups.
  private final Map<Step, Once<Outcome>> recentObjects = new LinkedHashMap<>(OBJECTS_KEPT, 1, true);

  NativeBuilder(Compiler compiler, Steps steps) {
    this.compiler = compiler;
    this.steps = steps;
    this.precompiled = new PrecompiledHeaders(compiler, steps);
  }

  /** Gives the linked program to {@code finish}. */
  Build build(Project project, Function<FileTree, Build> finish) {
    Flags flags = Flags.of(compiler, project);
    List<Unit> units = new TranslationUnits(project, compiler).list(flags);
    if (units.isEmpty()) {
      return new Build.Failed("There are only header files: no source file has a main function.");
    }
    FileTree objects = supportObjects(project.spec());
    // A lone source is compiled by the command that links it.
    Optional<Unit> lone = units.size() == 1 ? Optional.of(units.get(0)) : Optional.empty();
    for (Unit unit : lone.isPresent() ? List.<Unit>of() : units) {
      Outcome compiled = compile(unit, flags);
      if (!compiled.exitedWith(0)) {
        return failure(compiled, project);
      }
      objects = objects.under(compiled.files());
    }
    Outcome linked = link(lone, objects, flags, compiler.fastLinker());
    if (!compiler.fastLinker().isEmpty()
        && linked.exitedWith(1)
        && GccMessages.isFromLinker(Builds.printed(linked))) {
      // The default linker has the last word, and its messages are the familiar ones.
      linked = link(lone, objects, flags, List.of());
    }
    return linked.exitedWith(0) ? finish.apply(linked.files()) : failure(linked, project);
  }

  private Outcome compile(Unit unit, Flags flags) {
    List<String> arguments = new ArrayList<>(sourceArguments(unit, flags));
    arguments.addAll(List.of("-c", "-o", Names.asArgument(unit.object())));
    Step step = compiler.step(arguments, unit.files(), unit.object());
    return remembered(step, () -> run(step, unit.leadingHeaders(), flags));
  }

  private Outcome link(Optional<Unit> lone, FileTree objects, Flags flags, List<String> linker) {
    List<String> arguments = new ArrayList<>(linker);
    arguments.addAll(lone.map(unit -> sourceArguments(unit, flags)).orElse(flags.compile()));
    if (!objects.isEmpty()) {
      arguments.addAll(List.of("-x", "none"));
      objects.files().keySet().stream().map(Names::asArgument).forEach(arguments::add);
    }
    arguments.addAll(List.of("-o", Compiler.PROGRAM));
    arguments.addAll(flags.link());
    Step step =
        compiler.step(
            arguments,
            lone.map(Unit::files).orElse(FileTree.EMPTY).under(objects),
            Compiler.PROGRAM);
    return run(step, lone.map(Unit::leadingHeaders).orElse(Set.of()), flags);
  }

  private List<String> sourceArguments(Unit unit, Flags flags) {
    List<String> arguments = new ArrayList<>(unit.flags());
    arguments.addAll(flags.compile());
    arguments.addAll(
        List.of("-x", compiler.dialect().forCompiler(), Names.asArgument(unit.path())));
    return arguments;
  }

  /** The cache knows the plain Step, so it does not matter whether a header was precompiled. */
  private Outcome run(Step step, Set<String> leadingHeaders, Flags flags) {
    return steps.run(
        step,
        "compiler",
        plain ->
            Builds.unlessMachineFault(
                steps.sandbox().run(precompiled.speedUp(plain, leadingHeaders, flags))));
  }

  /** The judge's own C files that stand behind the habits, the checks and the pinned clock. */
  private FileTree supportObjects(BuildSpec spec) {
    FileTree objects = FileTree.EMPTY;
    if (!spec.habits().isEmpty()) {
      objects = objects.under(supportObject("habits"));
    }
    if (spec.sanitizers().contains(BuildSpec.Sanitizer.ADDRESS)) {
      objects = objects.under(supportObject("stack"));
    }
    return spec.pinClock() ? objects.under(supportObject("clock")) : objects;
  }

  private FileTree supportObject(String name) {
    String object = name + ".o";
    FileTree source =
        FileTree.of(name + ".c", Blob.resource("arbitro/language/cfamily/" + name + ".c"));
    Step step = compiler.step(List.of("-x", "c", "-c", name + ".c", "-o", object), source, object);
    return remembered(
            step, () -> Builds.require(steps, step, "cannot compile the judge's " + name + ".c"))
        .files()
        .movedTo(Project.PRIVATE);
  }

  private Outcome remembered(Step step, Supplier<Outcome> make) {
    Once<Outcome> outcome;
    synchronized (recentObjects) {
      outcome = recentObjects.computeIfAbsent(step, unused -> new Once<>(make));
      if (recentObjects.size() > OBJECTS_KEPT) {
        recentObjects.remove(recentObjects.keySet().iterator().next());
      }
    }
    return outcome.get();
  }

  private static Build failure(Outcome outcome, Project project) {
    return Builds.failure(outcome, project, GccMessages::firstErrors);
  }
}
