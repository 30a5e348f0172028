package arbitro.language.cfamily;

import arbitro.language.lex.Token;
import arbitro.language.support.Project;
import arbitro.language.support.SourceText;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Memo;
import arbitro.model.Once;
import arbitro.model.spec.BuildSpec.Habit;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Supplies the non-standard functions that a program calls and does not define. Only those are
 * declared, so a student's own function or variable of the same name always wins.
 */
final class Habits {
  /** Where {@code conio.h} and its like are laid. */
  static final String FOLDER = Project.PRIVATE + "/include";

  /** Starts each name that the judge puts into a source; messages are shown without it. */
  static final String PREFIX = "arbitro_";

  private static final String RESOURCES = "arbitro/language/cfamily/";
  private static final String PRELUDE = Project.PRIVATE + "/habits.h";
  private static final Pattern DECLARED_NAME = Pattern.compile("(\\w+)\\(");
  private static final Pattern SYSTEM_HEADER =
      Pattern.compile("(?i)\"(?:std\\w+|conio|windows|string|math|time|ctype|dos)\\.h\"");
  private static final Set<String> STATEMENT_ENDS = Set.of(";", "{", "}");
  private static final Set<String> NO_TYPES = Set.of("return", "else", "case", "do", "throw");

  private static final Once<String> TEMPLATE =
      new Once<>(() -> Blob.resource(RESOURCES + "prelude.h").text());
  private static final Once<FileTree> HEADERS =
      new Once<>(
          () ->
              FileTree.of(
                  Stream.of("conio.h", "dos.h", "iostream.h", "process.h", "windows.h")
                      .collect(
                          Collectors.toMap(
                              name -> FOLDER + "/" + name,
                              name -> Blob.resource(RESOURCES + "include/" + name)))));
  private static final Memo<Habit, List<String>> DECLARATIONS = new Memo<>();

  private final Set<Habit> habits;
  private final List<String> known;
  private final Set<String> called = new HashSet<>();
  private final Set<String> defined = new HashSet<>();

  Habits(Set<Habit> habits, Collection<SourceText> sources) {
    this.habits = habits;
    this.known =
        habits.stream()
            .sorted()
            .flatMap(
                habit ->
                    DECLARATIONS
                        .get(
                            habit,
                            () ->
                                Blob.resource(RESOURCES + habit.label() + ".h")
                                    .text()
                                    .lines()
                                    .toList())
                        .stream())
            .distinct()
            .toList();
    if (!habits.isEmpty()) {
      sources.forEach(this::survey);
    }
  }

  static boolean isSystemHeader(String quoted) {
    return SYSTEM_HEADER.matcher(quoted).matches();
  }

  /** Rewrites the idioms that no declaration can supply. */
  void adapt(SourceText code) {
    if (habits.isEmpty()) {
      return;
    }
    MainFunction.returnInt(code);
    for (int i = 0; i < code.size(); i++) {
      if (habits.contains(Habit.BORLAND) && code.at(i).is("random")) {
        // The C library has a random() of another meaning, which both readings must avoid.
        if (defined.contains("random") || (code.at(i + 1).is("(") && !code.at(i + 2).is(")"))) {
          code.replace(i, PREFIX + "random");
        }
      } else if (habits.contains(Habit.DEV_CPP) && code.spells(i, "fflush", "(", "stdin", ")")) {
        code.replace(i, PREFIX + "fflush");
      } else if (isPause(code, i)) {
        code.emptyStatement(i);
      } else {
        adaptLiteral(code, i);
      }
    }
  }

  /** The headers for a file that is compiled, with only the declarations that it needs. */
  FileTree headers(Collection<SourceText> reached) {
    if (habits.isEmpty()) {
      return FileTree.EMPTY;
    }
    Set<String> words = new HashSet<>();
    reached.forEach(
        code -> IntStream.range(0, code.size()).forEach(i -> words.add(code.at(i).text())));
    String declarations =
        known.stream().filter(line -> isNeeded(line, words)).collect(Collectors.joining("\n"));
    return HEADERS
        .get()
        .with(PRELUDE, Blob.of(TEMPLATE.get().replace("/* declarations */", declarations)));
  }

  List<String> flags() {
    return habits.isEmpty() ? List.of() : List.of("-idirafter", FOLDER, "-include", PRELUDE);
  }

  private static void adaptLiteral(SourceText code, int i) {
    String text = code.at(i).text();
    if (code.at(i).kind() == Token.Kind.STRING && text.contains("I64")) {
      code.replace(i, text.replaceAll("(%[-\\d]*)I64", "$1ll"));
    } else if (text.length() == 3
        && text.startsWith("'")
        && text.charAt(1) >= 0x80
        && text.charAt(1) <= 0xFF) {
      // An accented letter was one byte before the source became UTF-8.
      code.replace(i, "'\\x" + Integer.toHexString(text.charAt(1)) + "'");
    }
  }

  /** A key read whose value is dropped is a pause, and must not eat the test's input. */
  private boolean isPause(SourceText code, int i) {
    String name = code.at(i).text();
    return (name.equals("getch") || name.equals("_getch") || name.equals("getche"))
        && !defined.contains(name)
        && code.spells(i + 1, "(", ")", ";")
        && STATEMENT_ENDS.contains(code.at(i - 1).text());
  }

  private boolean isNeeded(String declaration, Set<String> words) {
    Matcher found = DECLARED_NAME.matcher(declaration);
    if (!declaration.endsWith(";") || !found.find()) {
      return false;
    }
    String name = found.group(1).replace(PREFIX, "");
    return words.contains(name) && called.contains(name) && !defined.contains(name);
  }

  private void survey(SourceText code) {
    int depth = 0;
    for (int i = 0; i < code.size(); i++) {
      Token token = code.at(i);
      depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      if (token.kind() == Token.Kind.IDENTIFIER) {
        if (code.at(i + 1).is("(")) {
          called.add(token.text());
        }
        if (isDefinition(code, i, depth)) {
          defined.add(token.text());
        }
      }
    }
  }

  /** A macro, a function with a body, or anything at file level that follows a type. */
  private static boolean isDefinition(SourceText code, int name, int depth) {
    Token before = code.at(name - 1);
    if (before.is("#define")) {
      return true;
    }
    if (code.at(name + 1).is("(")) {
      return code.at(code.closing(name + 1) + 1).is("{")
          || code.spells(code.closing(name + 1) + 1, "const", "{");
    }
    boolean global = depth == 0 && Set.of("=", ";", "[").contains(code.at(name + 1).text());
    return global && !before.inDirective() && before.isWord() && !NO_TYPES.contains(before.text());
  }
}
