package arbitro.language.python;

import arbitro.language.lex.Token;
import arbitro.language.support.Names;
import arbitro.language.support.SourceText;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which Python files import which. Names are compared as Windows does, without regard to case. */
final class Modules {
  private static final Pattern CODING =
      Pattern.compile("\\A((?:.*\\n)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");
  private static final Set<String> DEFINING =
      Set.of("def", "class", "import", "from", "@", "async");

  private final FileTree sources;
  private final Map<String, Set<String>> imports = new TreeMap<>();
  private final Set<String> acting = new HashSet<>();

  Modules(FileTree sources) {
    this.sources = sources;
    sources.files().forEach((path, source) -> imports.put(path, new TreeSet<>()));
    if (imports.size() > 1) {
      sources.files().forEach(this::read);
    }
  }

  /**
   * The files that no other imports; of those, the ones that do more than define things, if any do.
   */
  List<String> mains() {
    List<String> roots =
        imports.keySet().stream()
            .filter(
                path ->
                    !Names.stemOf(path).equals("__init__")
                        && imports.keySet().stream().noneMatch(other -> isImportedBy(path, other)))
            .toList();
    List<String> candidates = roots.isEmpty() ? List.copyOf(imports.keySet()) : roots;
    List<String> active = candidates.stream().filter(acting::contains).toList();
    if (active.isEmpty()) {
      active = imports.keySet().stream().filter(acting::contains).toList();
    }
    return active.isEmpty() ? candidates : active;
  }

  /** A file and those that it imports, directly or not: a stray file need not even parse. */
  List<String> reachedFrom(String main) {
    List<String> reached = new ArrayList<>(List.of(main));
    for (int i = 0; i < reached.size(); i++) {
      String from = reached.get(i);
      imports.keySet().stream()
          .filter(path -> !reached.contains(path) && isImportedBy(path, from))
          .toList()
          .forEach(reached::add);
    }
    return reached;
  }

  /** The sources, each also under the exact name that it is imported by. */
  FileTree importable() {
    Map<String, Blob> files = new HashMap<>();
    // The judge has made every source UTF-8, whatever its first lines say.
    sources
        .files()
        .forEach(
            (path, source) ->
                files.put(path, Blob.of(CODING.matcher(source.text()).replaceFirst("$1utf-8"))));
    for (String path : imports.keySet()) {
      imports.values().stream()
          .flatMap(Set::stream)
          .filter(name -> name.equalsIgnoreCase(Names.stemOf(path)))
          .forEach(
              name ->
                  files.putIfAbsent(
                      Names.folderOf(path) + name + ".py", files.getOrDefault(path, Blob.EMPTY)));
    }
    return FileTree.of(files);
  }

  private boolean isImportedBy(String path, String other) {
    String stem = Names.stemOf(path);
    return !path.equals(other)
        && imports.getOrDefault(other, Set.of()).stream().anyMatch(stem::equalsIgnoreCase);
  }

  private void read(String path, Blob source) {
    String text = source.text();
    SourceText code = new SourceText("python", source);
    Set<String> names = new TreeSet<>();
    for (int i = 0; i < code.size(); i++) {
      Token token = code.at(i);
      if (token.is("import") || (token.is("from") && code.at(i - 1).line() < token.line())) {
        names.addAll(importedAt(code, i));
      }
      boolean unindented = token.offset() == 0 || text.charAt(token.offset() - 1) == '\n';
      if (unindented
          && token.isWord()
          && !DEFINING.contains(token.text())
          && !isConstant(code, i)) {
        acting.add(path);
      }
    }
    if (Names.stemOf(path).matches("(?i)_*main_*")) {
      acting.add(path);
    }
    imports.put(path, names);
  }

  /** In {@code from a import b}, only a package's {@code b} is a module. */
  private Set<String> importedAt(SourceText code, int keyword) {
    Set<String> names = new TreeSet<>();
    String before =
        code.at(keyword - 1).line() == code.at(keyword).line() ? code.at(keyword - 1).text() : "";
    boolean fromModule =
        code.at(keyword).is("import")
            && code.at(keyword - 1).isWord()
            && !before.isEmpty()
            && sources.files().keySet().stream()
                .noneMatch(path -> ("/" + path).contains("/" + before + "/"));
    for (int i = keyword + 1;
        !fromModule
            && code.at(i).line() == code.at(keyword).line()
            && !code.at(i).is("import")
            && !code.at(i).is(";");
        i++) {
      if (code.at(i).isWord() && !code.at(i - 1).is("as")) {
        names.add(code.at(i).text());
      }
    }
    return names;
  }

  /** An assignment that calls nothing on its line. */
  private static boolean isConstant(SourceText code, int start) {
    return code.at(start + 1).is("=")
        && IntStream.iterate(start, i -> code.at(i).line() == code.at(start).line(), i -> i + 1)
            .noneMatch(i -> code.at(i).isWord() && code.at(i + 1).is("("));
  }
}
