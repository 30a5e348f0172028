package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.Locale;

/** Reads numbers and strings for the {@link Lexer}. */
final class Literals {
  private static final int LONGEST_RAW_DELIMITER = 16;
  // Deeper f-strings are read as plain text, which keeps the stack small on hostile input.
  private static final int DEEPEST_FIELD = 16;

  private final Cursor in;
  private final Runnable nextToken;
  private int openFields;

  /** {@code nextToken} reads one token of ordinary code, for the fields of f-strings. */
  Literals(Cursor in, Runnable nextToken) {
    this.in = in;
    this.nextToken = nextToken;
  }

  void number(Syntax syntax) {
    int start = in.position();
    boolean hex = in.sees("0x") || in.sees("0X");
    String exponents = hex ? "pP" : "eE";
    boolean point = false;
    while (true) {
      char c = in.peek(0);
      char after = in.peek(1);
      boolean separator = c == '\'' && syntax.hasPreprocessor() && Character.digit(after, 16) >= 0;
      if (separator || (exponents.indexOf(c) >= 0 && (after == '+' || after == '-'))) {
        in.advance(2);
      } else if (Lexer.isWordPart(c) || (c == '.' && !point && after != '.')) {
        point |= c == '.';
        in.advance(1);
      } else {
        break;
      }
    }
    in.emit(Kind.NUMBER, start);
  }

  /** At the quote of {@code R"tag(...)tag"}, whose prefix began at {@code start}. */
  void raw(Syntax syntax, int start) {
    StringBuilder closer = new StringBuilder(")");
    for (int i = 1; i <= LONGEST_RAW_DELIMITER + 1 && " \"\\\n".indexOf(in.peek(i)) < 0; i++) {
      if (in.peek(i) == '(') {
        in.advance(i + 1);
        in.skipPast(closer + "\"");
        in.emit(Kind.STRING, start);
        return;
      }
      closer.append(in.peek(i));
    }
    quoted(syntax, start);
  }

  /** At the opening quote of a literal whose prefix began at {@code start}. */
  void quoted(Syntax syntax, int start) {
    String prefix = in.since(start).toLowerCase(Locale.ROOT);
    String quote = String.valueOf(in.peek(0));
    boolean python = syntax == Syntax.PYTHON;
    boolean block =
        in.sees(quote.repeat(3)) && (python || (in.sees("\"") && !syntax.hasPreprocessor()));
    String closer = block ? quote.repeat(3) : quote;
    in.advance(closer.length());
    boolean fields = python && (prefix.contains("f") || prefix.contains("t"));
    int lastPart = body(start, closer, fields && openFields < DEEPEST_FIELD);
    boolean character = quote.equals("'") && !python && syntax != Syntax.GENERIC;
    in.emit(character ? Kind.CHARACTER : Kind.STRING, lastPart);
  }

  /** Moves past the closing quote, and returns where the text after the last field began. */
  private int body(int start, String closer, boolean fields) {
    int part = start;
    while (!isCutOff(closer) && !in.take(closer)) {
      if (in.take("\\")) {
        skipEscaped(fields);
      } else if (!fields || !in.sees("{")) {
        in.advance(1);
      } else if (!in.take("{{")) {
        in.advance(1);
        in.emit(Kind.STRING, part);
        field(closer);
        part = in.position();
      }
    }
    return part;
  }

  private void skipEscaped(boolean fields) {
    if (!in.take("\r\n") && !in.take("N{") && !(fields && in.sees("{"))) {
      in.advance(1);
    }
  }

  private boolean isCutOff(String closer) {
    return in.atEnd() || (in.atLineEnd() && closer.length() == 1 && !closer.equals("`"));
  }

  /** Reads an f-string's expression as code, up to its conversion, format or closing brace. */
  private void field(String closer) {
    openFields++;
    int depth = 0;
    while (!in.atEnd() && (depth > 0 || !endsExpression(closer))) {
      if ("([{".indexOf(in.peek(0)) >= 0) {
        depth++;
      } else if (")]}".indexOf(in.peek(0)) >= 0) {
        depth--;
      }
      nextToken.run();
    }
    openFields--;
  }

  private boolean endsExpression(String closer) {
    return isCutOff(closer) || in.sees("}") || in.sees(":") || (in.sees("!") && !in.sees("!="));
  }
}
