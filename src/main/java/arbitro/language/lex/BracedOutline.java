package arbitro.language.lex;

import arbitro.language.lex.Outline.Function;
import arbitro.language.lex.Outline.Scope;
import arbitro.language.lex.Outline.Statement;
import arbitro.language.lex.Outline.TypeBody;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Outlines C and its relatives, by what precedes each opening brace. */
final class BracedOutline {
  private static final Set<String> TYPES = Set.of("struct", "union", "class", "interface", "enum");
  private static final Set<String> CONTROL = Set.of("if", "for", "while", "switch", "catch");
  private static final Set<String> DECORATIONS =
      Set.of("__attribute__", "__declspec", "alignas", "decltype");
  private static final Set<String> LABELS =
      Set.of("case", "default", "public", "private", "protected");
  private static final Set<String> BEFORE_DATA = Set.of("=", ",", "(", "return", "]", ">", ">>");

  private final Code code;
  private final List<Function> functions = new ArrayList<>();
  private final List<TypeBody> types = new ArrayList<>();
  private final List<Statement> statements = new ArrayList<>();
  private final Deque<Frame> outer = new ArrayDeque<>();
  private Frame frame = new Frame(Scope.FILE, "");

  /** An open pair of braces, and what has been seen of its current statement. */
  private static final class Frame {
    final Scope scope;
    final String owner;
    int start = -1;
    int typeKeyword = -1;
    int parameters = -1;
    int bracketsEnd = -1;
    boolean assigns;
    boolean initialisers;
    boolean resumes;

    Frame(Scope scope, String owner) {
      this.scope = scope;
      this.owner = owner;
    }
  }

  BracedOutline(Code code) {
    this.code = code;
  }

  Outline read() {
    int at = 0;
    while (at < code.size()) {
      if (frame.start < 0 && !code.is(at, "}")) {
        frame.start = at;
        statements.add(new Statement(at, frame.scope));
      }
      at = step(at);
    }
    return new Outline(code, functions, types, statements);
  }

  private int step(int at) {
    if (code.is(at, "{")) {
      return open(at);
    }
    if (code.is(at, "}") && !outer.isEmpty()) {
      frame = outer.pop();
      frame.typeKeyword = -1;
      if (!frame.resumes) {
        endStatement();
      }
    } else if (at > frame.bracketsEnd) {
      note(at);
      return code.is(at, "template") ? code.afterTypeArguments(at + 1) : at + 1;
    }
    return at + 1;
  }

  private void note(int at) {
    switch (code.text(at)) {
      case ";" -> endStatement();
      case "=" -> frame.assigns |= !code.is(at - 1, "operator");
      case ":" -> colon(at);
      case "(", "[" -> bracket(at);
      case "else", "do" -> endStatement();
      default -> {
        boolean record =
            code.is(at, "record") && code.syntax() == Syntax.JAVA && code.isName(at + 1);
        boolean reserved = code.in(at, TYPES) && !(code.syntax() == Syntax.C && code.isName(at));
        if (frame.typeKeyword < 0 && (record || reserved) && !code.is(at - 1, ".")) {
          frame.typeKeyword = at;
        }
      }
    }
  }

  private void colon(int at) {
    if (code.in(frame.start, LABELS) || (at == frame.start + 1 && code.isName(frame.start))) {
      endStatement();
    } else {
      frame.initialisers = frame.parameters >= 0;
    }
  }

  private void bracket(int at) {
    if (code.in(at - 1, CONTROL)) {
      endStatement();
      frame.start = code.after(at) - 1;
    } else if (frame.parameters < 0 && code.is(at, "(") && !isDecoration(at - 1)) {
      frame.parameters = at;
    }
    frame.bracketsEnd = code.partner(at);
    if (frame.start == frame.bracketsEnd && !code.is(frame.start + 1, "{")) {
      statements.add(new Statement(frame.start + 1, frame.scope));
    }
  }

  private boolean isDecoration(int name) {
    return code.in(name, DECORATIONS) || code.is(name - 1, "@") || code.is(name, "operator");
  }

  private void endStatement() {
    frame = new Frame(frame.scope, frame.owner);
  }

  private int open(int at) {
    boolean nested = at < frame.bracketsEnd || frame.assigns;
    if (!nested) {
      if (isTypeBody()) {
        return openType(at);
      }
      if (isNamespace()) {
        return enter(at, Scope.FILE, frame.owner, false);
      }
      if (isFunctionBody(at)) {
        addFunction(frame.parameters, at);
        return enter(at, Scope.BLOCK, frame.owner, false);
      }
    }
    if (isData(at)) {
      return code.after(at);
    }
    if (code.is(at - 1, ";") && frame.scope == Scope.FILE) {
      addOldStyleFunction(at);
    }
    boolean anonymousClass =
        code.syntax() == Syntax.JAVA && code.is(at - 1, ")") && createsObject(at - 1);
    return enter(at, anonymousClass ? Scope.TYPE : Scope.BLOCK, frame.owner, nested);
  }

  private boolean isTypeBody() {
    return frame.typeKeyword >= 0 && (frame.parameters < 0 || code.is(frame.typeKeyword, "record"));
  }

  private int openType(int at) {
    int keyword = frame.typeKeyword;
    boolean java = code.syntax() == Syntax.JAVA;
    String name = code.isName(keyword + 1) ? code.text(keyword + 1) : "";
    if (code.is(keyword, "enum") && !java) {
      frame.typeKeyword = -1;
      return code.after(at);
    }
    // In C, "struct Car fleet[2] {" and "struct Car first {" are variables with their values.
    if (!java
        && code.isName(keyword + 1)
        && code.isName(keyword + 2)
        && !code.is(keyword + 2, "final")) {
      return code.after(at);
    }
    types.add(new TypeBody(keyword, name));
    return enter(at, Scope.TYPE, name, !java);
  }

  private boolean isNamespace() {
    int start = frame.start;
    return code.syntax() == Syntax.CPP
        && (code.is(start, "namespace") || (code.is(start, "extern") && frame.parameters < 0));
  }

  private boolean isFunctionBody(int at) {
    if (frame.parameters < 0 || (frame.initialisers && code.isName(at - 1))) {
      return false;
    }
    // Inside a block only GNU C's nested functions count, not a macro that stands for a loop.
    return frame.scope != Scope.BLOCK
        || (code.syntax() == Syntax.C
            && code.isName(frame.parameters - 1)
            && frame.parameters - 1 > frame.start + (code.is(frame.start, ")") ? 1 : 0));
  }

  private boolean isData(int at) {
    boolean lambda =
        code.syntax() == Syntax.CPP
            && code.is(at - 1, "]")
            && code.in(code.partner(at - 1) - 1, BEFORE_DATA);
    return !lambda
        && (code.in(at - 1, BEFORE_DATA) || (code.syntax() == Syntax.CPP && code.isName(at - 1)));
  }

  private boolean createsObject(int close) {
    int at = code.partner(close) - 1;
    while (code.isName(at) || code.in(at, Set.of(".", "<", ">", ">>", ","))) {
      at--;
    }
    return code.is(at, "new");
  }

  private void addFunction(int parameters, int body) {
    int name = parameters - 1;
    String owner = code.is(name - 1, "::") ? code.text(name - 2) : frame.owner;
    functions.add(new Function(name, owner, parameters, body, code.after(body)));
  }

  /** {@code int f(a) int a; {}}, whose name stands some declarations before its body. */
  private void addOldStyleFunction(int body) {
    for (int at = body - 1; at > 0 && !code.is(at, "}") && !code.is(at, "{"); at--) {
      if (code.is(at, ")") && code.get(at + 1).isWord()) {
        addFunction(code.partner(at), body);
        return;
      }
    }
  }

  private int enter(int brace, Scope scope, String owner, boolean statementGoesOn) {
    frame.resumes = statementGoesOn;
    outer.push(frame);
    frame = new Frame(scope, owner);
    return brace + 1;
  }
}
