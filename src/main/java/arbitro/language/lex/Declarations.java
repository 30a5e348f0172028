package arbitro.language.lex;

import arbitro.language.lex.Outline.Scope;
import arbitro.language.lex.Outline.Statement;
import arbitro.language.lex.Token.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the statements of C and its relatives that have the shape of a declaration. */
final class Declarations {
  private static final Set<String> TYPE_WORDS =
      Set.of(
          ("auto bool boolean byte char class const constexpr double enum extern final float inline"
                  + " int long mutable private protected public register restrict short signed"
                  + " static struct thread_local transient typedef typename union unsigned void"
                  + " volatile wchar_t _Bool _Atomic _Complex _Thread_local")
              .split(" "));
  private static final Set<String> TAGS = Set.of("struct", "union", "class", "enum");
  private static final Set<String> INDIRECT = Set.of("*", "&", "&&");
  private static final Set<String> QUALIFIERS = Set.of("const", "volatile", "restrict");
  private static final Set<String> JOINERS = Set.of("::", ".");
  private static final Set<String> AFTER_NAME = Set.of("=", ",", ";", "[", "(", "{", ":");
  private static final Set<String> SEPARATORS = Set.of(",", ";");

  private final Code code;
  private final List<Variable> found = new ArrayList<>();

  private Declarations(Code code) {
    this.code = code;
  }

  static List<Variable> in(Outline outline) {
    Declarations declarations = new Declarations(outline.code());
    for (Statement statement : outline.statements()) {
      declarations.read(statement.start(), statement.scope());
    }
    return declarations.found;
  }

  static boolean startsAt(Code code, int start) {
    Declarations declarations = new Declarations(code);
    declarations.read(start, Scope.BLOCK);
    return !declarations.found.isEmpty();
  }

  private void read(int start, Scope scope) {
    Set<String> type = new HashSet<>();
    int at = start;
    for (int next = afterTypePart(at, type); next > at; next = afterTypePart(at, type)) {
      at = next;
    }
    // After a joiner comes a member that is assigned, or one that its class has already declared.
    if (type.isEmpty() || code.in(at - 1, JOINERS)) {
      return;
    }
    Set<String> words = Set.copyOf(type);
    while (declarator(at, scope, words)) {
      at = nextDeclarator(at);
    }
  }

  private int afterTypePart(int at, Set<String> type) {
    if (code.is(at, "@")) {
      return code.is(at + 2, "(") ? code.after(at + 2) : at + 2;
    }
    if (code.in(at, TAGS)) {
      type.add(code.text(at));
      int body = code.isName(at + 1) ? at + 2 : at + 1;
      type.add(code.text(at + 1));
      return code.is(body, "{") ? code.after(body) : body;
    }
    if (code.in(at, TYPE_WORDS) || (code.isName(at) && !namesVariable(at))) {
      type.add(code.text(at));
      return code.afterTypeArguments(at + 1);
    }
    if (code.is(at, "[") && code.is(at + 1, "]")) {
      type.add("[]");
      return at + 2;
    }
    return code.in(at, JOINERS) ? at + 1 : at;
  }

  private boolean namesVariable(int at) {
    boolean javaArrayType =
        code.is(at + 1, "[")
            && code.is(at + 2, "]")
            && code.syntax() == Syntax.JAVA
            && (code.isName(at + 3) || (code.is(at + 4, "]") && code.isName(at + 5)));
    boolean pointerFollows =
        code.is(at + 1, "(") && code.is(at + 2, "*") && code.is(code.after(at + 1), "[");
    return code.in(at + 1, AFTER_NAME) && !javaArrayType && !pointerFollows;
  }

  private boolean declarator(int start, Scope scope, Set<String> type) {
    int at = start;
    boolean indirect = false;
    while (code.in(at, INDIRECT)
        || code.in(at, QUALIFIERS)
        || (code.is(at, "(") && code.is(at + 1, "*"))) {
      indirect |= code.in(at, INDIRECT);
      at++;
    }
    boolean named =
        code.isName(at) && (code.in(at + 1, AFTER_NAME) || (code.is(at + 1, ")") && at > start));
    if (!named || (code.is(at + 1, "(") && !isConstruction(at + 1, scope, type))) {
      return false;
    }
    found.add(new Variable(at, scope, type, code.is(at + 1, "[") || type.contains("[]"), indirect));
    return true;
  }

  /** Tells C++'s {@code vector<int> v(n)} from a function's declaration. */
  private boolean isConstruction(int open, Scope scope, Set<String> type) {
    if (code.syntax() != Syntax.CPP || scope == Scope.TYPE || type.contains("void")) {
      return false;
    }
    int first = open + 1;
    while (code.is(first + 1, "::")) {
      first += 2;
    }
    int next = code.afterTypeArguments(first + 1);
    boolean parameter =
        code.in(first, TYPE_WORDS)
            || code.is(first, ")")
            || (code.isName(first)
                && (code.isName(next)
                    || code.is(next, "&")
                    || (code.is(next, "*")
                        && scope == Scope.FILE
                        && !code.is(next + 1, Kind.NUMBER))));
    return !parameter && code.in(code.after(open), SEPARATORS);
  }

  private int nextDeclarator(int from) {
    int at = from;
    while (at < code.size() && !code.in(at, SEPARATORS) && !code.closes(at)) {
      at = Math.max(code.after(at), code.afterTypeArguments(at));
    }
    return code.is(at, ",") ? at + 1 : code.size();
  }
}
