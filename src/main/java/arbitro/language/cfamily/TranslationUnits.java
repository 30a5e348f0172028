package arbitro.language.cfamily;

import arbitro.language.support.Project;
import arbitro.language.support.SourceText;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prepares a project's sources for the compiler, and sorts out which of them are compiled. */
final class TranslationUnits {
  private static final Set<String> COMPILABLE =
      Set.copyOf(
          Stream.of(Dialect.values())
              .flatMap(dialect -> dialect.description().suffixes().stream())
              .toList());

  private final Project project;
  private final Compiler compiler;
  private final Map<String, SourceText> code = new TreeMap<>();
  private final Includes includes;
  private final Habits habits;

  TranslationUnits(Project project, Compiler compiler) {
    this.project = project;
    this.compiler = compiler;
    project
        .sources()
        .files()
        .forEach((path, source) -> code.put(path, new SourceText(compiler.dialect().id(), source)));
    this.includes = new Includes(project);
    this.habits = new Habits(project.spec().habits(), code.values());
    code.forEach(includes::resolve);
    code.values().forEach(habits::adapt);
  }

  static boolean isCompilable(String path) {
    return COMPILABLE.contains(FileTree.suffixOf(path));
  }

  /**
   * The sources that no other includes. Each gets only the files it needs, so that builds share it.
   */
  List<Unit> list(Flags flags) {
    Map<String, Set<String>> reach = new TreeMap<>();
    code.keySet().stream()
        .filter(TranslationUnits::isCompilable)
        .forEach(path -> reach.put(path, includes.reachedFrom(path)));
    List<String> compiled =
        reach.keySet().stream().filter(path -> !isPartOfAnother(path, reach)).toList();
    FileTree all = project.data().under(edited(compiled));
    List<Unit> units = new ArrayList<>();
    for (String path : compiled) {
      Set<String> reached = includes.reachedFrom(path);
      boolean known = !flags.changeIncludes() && includes.isKnown(reached);
      FileTree files = known ? all.filter(reached::contains) : all;
      FileTree headers =
          habits.headers(
              files.files().keySet().stream().filter(code::containsKey).map(code::get).toList());
      Set<String> leading =
          compiler.dialect() == Dialect.CPP && !flags.changeIncludes()
              ? LeadingHeaders.of(path, code, includes)
              : Set.of();
      units.add(
          new Unit(
              path,
              files.under(headers),
              Stream.concat(includes.flags().stream(), habits.flags().stream()).toList(),
              leading));
    }
    return units;
  }

  /** Of two sources that include each other, the first is compiled. */
  private static boolean isPartOfAnother(String path, Map<String, Set<String>> reach) {
    return reach.entrySet().stream()
        .anyMatch(
            other ->
                other.getValue().contains(path)
                    && (!reach.getOrDefault(path, Set.of()).contains(other.getKey())
                        || other.getKey().compareTo(path) < 0));
  }

  private FileTree edited(List<String> compiled) {
    Map<String, Blob> files = new HashMap<>();
    code.forEach(
        (path, source) -> {
          if (!project.otherMains().contains(path)) {
            files.put(path, source.edited());
          } else {
            files.put(
                path,
                compiled.contains(path)
                    ? MainFunction.weakened(source, compiler)
                    : MainFunction.renamed(source));
          }
        });
    return FileTree.of(files);
  }
}
