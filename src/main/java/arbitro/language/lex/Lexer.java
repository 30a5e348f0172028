package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Cuts source text into tokens. It never fails: a string that isn't closed ends with its line, and
 * a comment, text block or raw string with the file.
 */
public final class Lexer {
  private static final List<String> OPERATORS =
      List.of("<<= >>= ... -> == != <= >= << >> += -= *= /= %= &= |= ^=".split(" "));
  private static final Set<String> C_PREFIXES = Set.of("L", "u", "U", "u8");
  private static final Set<String> RAW_PREFIXES = Set.of("R", "LR", "uR", "UR", "u8R");
  private static final Set<String> INCLUDES = Set.of("#include", "#include_next", "#import");
  private static final Set<String> PROSE_DIRECTIVES = Set.of("#error", "#warning");

  private final Syntax syntax;
  private final Set<String> keywords;
  private final List<String> operators = new ArrayList<>();
  private final Cursor in;
  private final Literals literals;
  private boolean lineStart = true;

  private Lexer(Syntax syntax, String text) {
    this.syntax = syntax;
    this.keywords = syntax.keywords();
    this.in = new Cursor(text, syntax.hasPreprocessor());
    this.literals = new Literals(in, this::next);
    String own =
        switch (syntax) {
          case PYTHON -> "**= //= ** // :=";
          case JAVA -> ">>>= >>> :: ++ -- && ||";
          case C, CPP -> "<=> ->* :: ## ++ -- && ||";
          case GENERIC -> "=== !== => :: ++ -- && ||";
        };
    operators.addAll(List.of(own.split(" ")));
    operators.addAll(OPERATORS);
  }

  /** Every token of a text, comments included, for a language's id. */
  public static List<Token> tokens(String language, String text) {
    Lexer lexer = new Lexer(Syntax.of(language), text);
    while (!lexer.in.atEnd()) {
      lexer.next();
    }
    return DisabledBlocks.asComments(lexer.in.tokens(), text);
  }

  /** Consumes one token, or one character of white space. */
  private void next() {
    int start = in.position();
    char c = in.peek(0);
    if (in.atLineEnd()) {
      lineStart = true;
      in.inDirective(false);
      in.advance(1);
    } else if (isSpace(c) || continuesPythonLine()) {
      in.advance(1);
    } else if (skipComment()) {
      in.emit(Kind.COMMENT, start);
    } else {
      code(start, c);
      lineStart = false;
    }
  }

  private void code(int start, char c) {
    if (c == '#' && lineStart && syntax.hasPreprocessor()) {
      directive(start);
    } else if (isDigit(c) || (c == '.' && isDigit(in.peek(1)))) {
      literals.number(syntax);
    } else if (isWordPart(c)) {
      word(start);
    } else if (c == '"' || c == '\'' || (c == '`' && syntax == Syntax.GENERIC)) {
      literals.quoted(syntax, start);
    } else {
      in.advance(operatorLength());
      in.emit(Kind.SYMBOL, start);
    }
  }

  private int operatorLength() {
    if (!isSpace(in.peek(1)) && !isWordPart(in.peek(1))) {
      for (String operator : operators) {
        if (in.sees(operator)) {
          return operator.length();
        }
      }
    }
    return 1;
  }

  private boolean continuesPythonLine() {
    return syntax == Syntax.PYTHON && (in.sees("\\\n") || in.sees("\\\r"));
  }

  private boolean skipComment() {
    // In an unknown language, # and a space is more likely a comment than anything else.
    boolean toLineEnd =
        syntax == Syntax.PYTHON
            ? in.sees("#")
            : in.sees("//") || (syntax == Syntax.GENERIC && (in.sees("# ") || in.sees("#!")));
    if (toLineEnd) {
      in.skipLine();
      return true;
    }
    if (syntax != Syntax.PYTHON && in.take("/*")) {
      in.skipPast("*/");
      return true;
    }
    return false;
  }

  private void word(int start) {
    in.skipWhile(Lexer::isWordPart);
    String word = in.since(start);
    boolean quoteFollows = in.sees("\"") || in.sees("'");
    if (syntax.hasPreprocessor() && in.sees("\"") && RAW_PREFIXES.contains(word)) {
      literals.raw(syntax, start);
    } else if (quoteFollows && isStringPrefix(word)) {
      literals.quoted(syntax, start);
    } else {
      in.emit(keywords.contains(word) ? Kind.KEYWORD : Kind.IDENTIFIER, start, word);
    }
  }

  private boolean isStringPrefix(String word) {
    return syntax == Syntax.PYTHON
        ? word.length() <= 2 && word.chars().allMatch(c -> "rbuftRBUFT".indexOf(c) >= 0)
        : syntax.hasPreprocessor() && C_PREFIXES.contains(word);
  }

  private void directive(int start) {
    in.inDirective(true);
    in.advance(1);
    in.skipWhile(Lexer::isSpace);
    int name = in.position();
    in.skipWhile(Lexer::isWordPart);
    String directive = "#" + in.since(name);
    in.emit(Kind.DIRECTIVE, start, directive);
    in.skipWhile(Lexer::isSpace);
    int rest = in.position();
    if (INCLUDES.contains(directive) && in.sees("<")) {
      in.skipWhile(c -> c != '>' && c != '\n' && c != '\r');
      in.take(">");
    } else if (PROSE_DIRECTIVES.contains(directive)) {
      in.skipLine();
    }
    in.emit(Kind.STRING, rest);
  }

  private static boolean isSpace(int c) {
    return c != '\n' && c != '\r' && (c <= ' ' || c == '\ufeff' || Character.isSpaceChar(c));
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isWordPart(int c) {
    return c == '_' || c == '$' || Character.isLetterOrDigit(c) || (c > 127 && !isSpace(c));
  }
}
