package arbitro.language.jvm;

import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.SourceText;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project's sources as javac wants them: each under the name of its public class.
 *
 * @param originals the student's name for each file, by its name here
 */
record JavaSources(
    FileTree files,
    Map<String, String> originals,
    Optional<String> mainClass,
    boolean hasProvidedTests) {
  static JavaSources of(Project project) {
    List<JavaFile> provided = JavaFile.all(project.provided());
    // An IDE's module file and a student's own unit tests are no part of the program.
    List<JavaFile> own =
        JavaFile.all(project.own()).stream()
            .filter(file -> !file.usesJunit() && !Names.stemOf(file.path()).equals("module-info"))
            .toList();
    FileTree sources = unpackaged(project, own, provided).under(project.provided());
    Map<String, Blob> files = new HashMap<>();
    Map<String, String> originals = new HashMap<>();
    for (JavaFile file : Stream.concat(own.stream(), provided.stream()).toList()) {
      String name = Project.PRIVATE + "/" + files.size() + "/" + file.fileName();
      files.put(name, sources.get(file.path()).orElseThrow());
      originals.put(name, file.path());
    }
    return new JavaSources(
        FileTree.of(files),
        originals,
        mainClassOf(project, sources),
        provided.stream().anyMatch(JavaFile::usesJunit));
  }

  /** Of several classes with a main in the main file, the one that the exercise names wins. */
  static Optional<String> mainClassOf(Project project, FileTree sources) {
    String named =
        project.settings().main().map(name -> name.replaceFirst("\\.java$", "")).orElse("");
    return JavaFile.all(sources.filter(path -> project.main().equals(Optional.of(path)))).stream()
        .flatMap(file -> file.mainClasses().stream())
        .min(Comparator.comparing(name -> !("." + name).endsWith("." + named)));
  }

  /**
   * A provided class with no package cannot see into the one that an IDE put the student's classes
   * in, so they are taken out of it.
   */
  private static FileTree unpackaged(Project project, List<JavaFile> own, List<JavaFile> provided) {
    List<String> packages = own.stream().map(JavaFile::packageName).distinct().toList();
    if (provided.isEmpty()
        || packages.size() != 1
        || packages.get(0).isEmpty()
        || !provided.stream().allMatch(file -> file.packageName().isEmpty())) {
      return project.own();
    }
    String name = packages.get(0);
    Pattern mention =
        Pattern.compile(
            "\\bimport\\s+(?:static\\s+)?"
                + Pattern.quote(name)
                + "\\.|\\bnew "
                + Pattern.quote(name)
                + "\\.");
    if (project.provided().files().values().stream()
        .map(Blob::text)
        .anyMatch(mention.asPredicate())) {
      return project.own();
    }
    Map<String, Blob> files = new HashMap<>();
    project
        .own()
        .files()
        .forEach(
            (path, source) ->
                files.put(path, withoutPackage(new SourceText("java", source), name)));
    return FileTree.of(files);
  }

  private static Blob withoutPackage(SourceText code, String name) {
    for (int i = 0; i < code.size(); i++) {
      if (code.at(i).is("package")
          || (code.at(i).is("import")
              && code.joinedUntil(i + 1, ";").matches(Pattern.quote(name) + "\\.[^.]+"))) {
        for (int j = i; j < code.size() && (j == i || !code.at(j - 1).is(";")); j++) {
          code.replace(j, "");
        }
      }
    }
    return code.edited();
  }
}
