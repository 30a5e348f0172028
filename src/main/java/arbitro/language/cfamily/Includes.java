package arbitro.language.cfamily;

import arbitro.language.lex.Token;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.language.support.SourceText;
import arbitro.model.FileTree;
import arbitro.model.spec.BuildSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which of a project's files include which, once each {@code #include} names its file exactly. */
final class Includes {
  private static final Set<String> NAMES_A_FILE = Set.of("#include", "#import", "__has_include");

  private final Project project;
  private final FileTree all;
  private final boolean windowsNames;
  private final Map<String, List<String>> included = new HashMap<>();
  private final Set<String> opaque = new HashSet<>();
  private boolean usesProvidedLibrary;

  Includes(Project project) {
    this.project = project;
    this.all = project.data().under(project.sources());
    this.windowsNames = project.spec().habits().contains(BuildSpec.Habit.DEV_CPP);
  }

  /** Notes what a file includes, and respells the names that the compiler would not find. */
  void resolve(String path, SourceText code) {
    List<String> targets = new ArrayList<>();
    for (int i = 0; i < code.size(); i++) {
      if (!NAMES_A_FILE.contains(code.at(i).text())) {
        continue;
      }
      int at = code.at(i + 1).is("(") ? i + 2 : i + 1;
      Token name = code.at(at);
      if (name.kind() != Token.Kind.STRING) {
        opaque.add(path);
      } else if (name.text().length() > 2) {
        Optional<String> target = target(path, name.text());
        target.or(() -> providedLibrary(name.text())).ifPresent(targets::add);
        code.replace(at, spelling(path, name.text(), target));
      }
    }
    included.put(path, targets);
  }

  /**
   * Lets the compiler find a provided header that is included like a library's, after the system's.
   */
  List<String> flags() {
    return usesProvidedLibrary ? List.of("-idirafter", ".") : List.of();
  }

  private Optional<String> providedLibrary(String quoted) {
    Optional<String> header =
        Optional.of(quoted.substring(1, quoted.length() - 1)).filter(project.provided()::has);
    usesProvidedLibrary |= header.isPresent();
    return header;
  }

  /** The file and all that it includes, directly or not. */
  Set<String> reachedFrom(String path) {
    Set<String> reached = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(path));
    while (!pending.isEmpty()) {
      String next = pending.pop();
      if (reached.add(next)) {
        pending.addAll(included.getOrDefault(next, List.of()));
      }
    }
    return reached;
  }

  /** Whether {@link #reachedFrom} is sure to be complete: a macro can name any file. */
  boolean isKnown(Set<String> reached) {
    return reached.stream().allMatch(path -> included.containsKey(path) && !opaque.contains(path));
  }

  /** The project's file for a name in quotes or angle brackets. */
  Optional<String> target(String from, String quoted) {
    String name = quoted.substring(1, quoted.length() - 1);
    if (quoted.startsWith("<")) {
      return Optional.empty();
    }
    String exact = normalised(Names.folderOf(from) + name);
    if (all.files().containsKey(exact)) {
      return Optional.of(exact);
    }
    String plain = name.replace('\\', '/');
    String likeliest = Names.folded(normalised(Names.folderOf(from) + plain));
    return all.files().keySet().stream()
        .filter(path -> answersTo(path, from, name))
        .min(
            Comparator.comparing((String path) -> !Names.folded(path).equals(likeliest))
                .thenComparing(path -> !Names.endsWith(path, plain))
                .thenComparing(path -> -Names.sharedFolder(from, path).length()));
  }

  /**
   * Folders never matter, as an IDE finds headers. Letter case does, unless the exercise is one
   * side.
   */
  private boolean answersTo(String path, String from, String name) {
    boolean lenient =
        windowsNames
            || project.provided().get(path).isPresent()
            || project.provided().get(from).isPresent();
    return !path.equals(from)
        && (lenient
            ? Names.folded(FileTree.nameOf(path))
                .equals(Names.folded(FileTree.nameOf(name.replace('\\', '/'))))
            : FileTree.nameOf(path).equals(FileTree.nameOf(name)));
  }

  private String spelling(String from, String quoted, Optional<String> target) {
    if (target.isEmpty()) {
      return windowsNames && (quoted.startsWith("<") || Habits.isSystemHeader(quoted))
          ? quoted.toLowerCase(Locale.ROOT).replaceAll("\\\\+", "/")
          : quoted;
    }
    String shared = Names.sharedFolder(from, target.get());
    return "\""
        + "../".repeat(Names.depthOf(from) - Names.depthOf(shared))
        + target.get().substring(shared.length())
        + "\"";
  }

  private static String normalised(String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/", -1)) {
      if (part.equals("..")) {
        parts.pollLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }
}
