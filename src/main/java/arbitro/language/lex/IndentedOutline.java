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
import java.util.regex.Pattern;

/** Outlines Python, by the indentation of its logical lines. */
final class IndentedOutline {
  private static final Set<String> HEADERS =
      Set.of(
          "if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class");
  private static final Pattern CONTINUATION = Pattern.compile("\\\\\r?\n");

  private final Code code;
  private final List<Function> functions = new ArrayList<>();
  private final List<TypeBody> types = new ArrayList<>();
  private final List<Statement> statements = new ArrayList<>();
  private final Deque<Definition> open = new ArrayDeque<>();

  private record Definition(int keyword, int indent) {}

  private IndentedOutline(Code code) {
    this.code = code;
  }

  static Outline of(Code code) {
    IndentedOutline outline = new IndentedOutline(code);
    int start = 0;
    for (int at = 0; at < code.size(); at = code.after(at)) {
      if (outline.startsLine(code.after(at))) {
        outline.line(start, code.after(at));
        start = code.after(at);
      }
    }
    outline.close(0, code.size());
    return new Outline(code, outline.functions, outline.types, outline.statements);
  }

  private boolean startsLine(int at) {
    if (at >= code.size()) {
      return true;
    }
    String gap = code.source().substring(code.get(at - 1).end(), code.get(at).offset());
    return gap.contains("\n")
        && (gap.contains("#") || CONTINUATION.matcher(gap).replaceAll("").contains("\n"));
  }

  private void line(int start, int end) {
    int offset = code.get(start).offset();
    int indent = offset - code.source().lastIndexOf('\n', offset) - 1;
    close(indent, start);
    int first = code.is(start, "async") ? start + 1 : start;
    addStatement(start);
    if (code.is(first, "def") || code.is(first, "class")) {
      open.push(new Definition(first, indent));
    }
    boolean inHeader = code.in(first, HEADERS);
    for (int at = start; at < end - 1; at = code.after(at)) {
      if (code.is(at, ";") || (inHeader && code.is(at, ":"))) {
        inHeader = false;
        addStatement(at + 1);
      }
    }
  }

  private void addStatement(int start) {
    Scope scope = open.isEmpty() ? Scope.FILE : owner().isEmpty() ? Scope.BLOCK : Scope.TYPE;
    statements.add(new Statement(start, scope));
  }

  private void close(int indent, int end) {
    while (!open.isEmpty() && open.getFirst().indent() >= indent) {
      int keyword = open.pop().keyword();
      if (code.is(keyword, "class")) {
        types.add(new TypeBody(keyword, code.text(keyword + 1)));
      } else {
        functions.add(
            new Function(keyword + 1, owner(), keyword + 2, code.after(keyword + 2), end));
      }
    }
  }

  private String owner() {
    boolean inClass = !open.isEmpty() && code.is(open.getFirst().keyword(), "class");
    return inClass ? code.text(open.getFirst().keyword() + 1) : "";
  }
}
