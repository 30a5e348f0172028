package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * One file's tokens without comments, with their brackets paired. Any index is safe: outside the
 * file stands an empty symbol.
 */
public final class Code {
  private static final Token NOTHING = new Token(Kind.SYMBOL, "", 0, 0, 0, false);
  private static final int LONGEST_TYPE_ARGUMENTS = 64;

  private final Syntax syntax;
  private final String source;
  private final List<Token> tokens;
  private final int[] partners;

  private Code(Syntax syntax, String source, List<Token> tokens) {
    this.syntax = syntax;
    this.source = source;
    this.tokens = tokens;
    this.partners = pairBrackets();
  }

  /** All of a file's code, preprocessor lines included. */
  public static Code of(String language, String source) {
    List<Token> all = Lexer.tokens(language, source);
    return new Code(
        Syntax.of(language), source, all.stream().filter(t -> t.kind() != Kind.COMMENT).toList());
  }

  public Code withoutDirectives() {
    return new Code(syntax, source, tokens.stream().filter(t -> !t.inDirective()).toList());
  }

  private int[] pairBrackets() {
    int[] pairs = new int[size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < size(); i++) {
      pairs[i] = i;
      if (opens(i)) {
        open.push(i);
      }
      // A brace closes what was left open inside it, so that one slip spoils one block only.
      while (is(i, "}") && !open.isEmpty() && !is(open.getFirst(), "{")) {
        open.pop();
      }
      if (!open.isEmpty() && closes(i) && "()[]{}".contains(text(open.getFirst()) + text(i))) {
        pairs[i] = open.pop();
        pairs[pairs[i]] = i;
      }
    }
    // A block that is never closed runs to the end of the file.
    open.stream().filter(brace -> is(brace, "{")).forEach(brace -> pairs[brace] = size() - 1);
    return pairs;
  }

  public Syntax syntax() {
    return syntax;
  }

  public String source() {
    return source;
  }

  public int size() {
    return tokens.size();
  }

  public Token get(int index) {
    return index >= 0 && index < size() ? tokens.get(index) : NOTHING;
  }

  public String text(int index) {
    return get(index).text();
  }

  public boolean is(int index, String text) {
    return get(index).is(text);
  }

  public boolean is(int index, Kind kind) {
    return get(index).kind() == kind;
  }

  public boolean in(int index, Set<String> texts) {
    return texts.contains(text(index));
  }

  public boolean isName(int index) {
    return is(index, Kind.IDENTIFIER);
  }

  public boolean opens(int index) {
    return is(index, "(") || is(index, "[") || is(index, "{");
  }

  public boolean closes(int index) {
    return is(index, ")") || is(index, "]") || is(index, "}");
  }

  /** The bracket that matches this one; the same index for any other token or a lone bracket. */
  public int partner(int index) {
    return index >= 0 && index < size() ? partners[index] : index;
  }

  /** The index after this token or, when it opens a bracket, after the one that closes it. */
  public int after(int index) {
    return Math.max(index, partner(index)) + 1;
  }

  /**
   * The first of {@code stops} from {@code from} on, stepping over brackets; failing that, the
   * bracket that closes around {@code from}, or the end of the file.
   */
  public int until(int from, Set<String> stops) {
    int at = from;
    while (at < size() && !in(at, stops) && !closes(at)) {
      at = after(at);
    }
    return at;
  }

  /** The index after the type arguments that a {@code <} opens; its own index if it opens none. */
  public int afterTypeArguments(int index) {
    int depth = 0;
    for (int at = index; is(index, "<") && at < index + LONGEST_TYPE_ARGUMENTS; at = after(at)) {
      switch (text(at)) {
        case "<" -> depth++;
        case ">", ">>", ">>>" -> depth -= text(at).length();
        case ";", "{", "}", ")", "]", "&&", "||", "==", "!=", "<=", ">=", "<<", "=" -> {
          return index;
        }
        default -> {}
      }
      if (depth <= 0) {
        return at + 1;
      }
    }
    return index;
  }

  /** The number of comma-separated items in the bracket that opens here. */
  int items(int open) {
    int close = partner(open);
    int count = 0;
    for (int at = open + 1; at < close; at = until(at, Set.of(",")) + 1) {
      count++;
    }
    return count == 1 && is(open + 1, "void") && close == open + 2 ? 0 : count;
  }
}
