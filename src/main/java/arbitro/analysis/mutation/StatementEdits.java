package arbitro.analysis.mutation;

import arbitro.language.lex.Code;
import arbitro.language.lex.Outline;
import arbitro.language.lex.Outline.Scope;
import arbitro.language.lex.Outline.Statement;
import arbitro.language.lex.Syntax;
import arbitro.model.audit.Mutation.Operator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The mutations that force a condition or drop a statement. */
final class StatementEdits {
  private static final Set<String> ACTIONS =
      Set.of("break", "continue", "throw", "raise", "delete", "del", "this", "*", "++", "--", "(");
  private static final Set<String> SEMICOLON = Set.of(";");

  private final Outline outline;
  private final Code code;
  private final boolean python;
  private final List<Edit> edits = new ArrayList<>();
  private final Set<String> assigned = new HashSet<>();

  StatementEdits(Outline outline) {
    this.outline = outline;
    this.code = outline.code();
    this.python = code.syntax() == Syntax.PYTHON;
  }

  List<Edit> all() {
    List<Statement> statements = outline.statements();
    for (int i = 0; i < statements.size(); i++) {
      int start = statements.get(i).start();
      if (code.is(start, "if") || code.is(start, "elif")) {
        forceCondition(start);
      } else if (python) {
        dropPython(start, i + 1 < statements.size() ? statements.get(i + 1).start() : code.size());
      } else if (statements.get(i).scope() == Scope.BLOCK) {
        dropBraced(start);
      }
    }
    return edits;
  }

  private void forceCondition(int keyword) {
    int first = python ? keyword + 1 : keyword + 2;
    int last = (python ? code.until(first, Set.of(":")) : code.partner(keyword + 1)) - 1;
    if (first <= last && !code.is(first, "__name__")) {
      List<String> truths =
          python
              ? List.of("True", "False")
              : code.syntax() == Syntax.C ? List.of("1", "0") : List.of("true", "false");
      boolean touches = python && code.get(keyword).end() == code.get(first).offset();
      truths.forEach(
          truth ->
              edits.add(new Edit(first, last, Operator.CONDITION, touches ? " " + truth : truth)));
    }
  }

  private void dropBraced(int start) {
    int end = code.until(start, Set.of(";", "{"));
    boolean bareReturn = code.is(start, "return") && end == start + 1;
    boolean action =
        code.in(start, ACTIONS)
            || (code.isName(start) && !code.is(start, "assert") && !code.is(start + 1, ":"));
    if (code.in(end, SEMICOLON) && (bareReturn || (action && !outline.declares(start)))) {
      edits.add(new Edit(start, end, Operator.STATEMENT, "{}"));
    }
  }

  private void dropPython(int start, int next) {
    if (code.is(start, "def")) {
      assigned.clear();
      IntStream.range(start, next).forEach(at -> assigned.add(code.text(at)));
    }
    // Without a name's first assignment the program only crashes, which proves nothing of a test.
    boolean introduces =
        code.isName(start)
            && code.in(start + 1, Set.of("=", ",", ":"))
            && assigned.add(code.text(start));
    boolean bareReturn = code.is(start, "return") && next == start + 1;
    int last = code.is(next - 1, ";") ? next - 2 : next - 1;
    if (!introduces
        && !code.is(last, ":")
        && (bareReturn || code.isName(start) || code.in(start, ACTIONS))) {
      edits.add(new Edit(start, last, Operator.STATEMENT, "pass"));
    }
  }
}
