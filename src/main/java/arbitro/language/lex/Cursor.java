package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** A place in a source text, and the tokens cut from it so far. */
final class Cursor {
  private final String source;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Splice> splices = new ArrayDeque<>();
  private int shift;
  private int line = 1;
  private int counted;
  private int position;
  private boolean inDirective;

  /** From {@code at} on, the text lags {@code shift} characters behind the source. */
  private record Splice(int at, int shift) {}

  /** With {@code splice}, a backslash joins its line to the next, even inside a token, as in C. */
  Cursor(String source, boolean splice) {
    this.source = source;
    this.text = splice ? spliced() : source;
  }

  private String spliced() {
    StringBuilder joined = new StringBuilder();
    int copied = 0;
    for (int at = source.indexOf('\\'); at >= 0; at = source.indexOf('\\', at + 1)) {
      int end = at + 1;
      while (end < source.length() && " \t\r".indexOf(source.charAt(end)) >= 0) {
        end++;
      }
      if (source.startsWith("\n", end)) {
        joined.append(source, copied, at);
        copied = end + 1;
        splices.add(new Splice(joined.length(), copied - joined.length()));
      }
    }
    return joined.append(source, copied, source.length()).toString();
  }

  int position() {
    return position;
  }

  boolean atEnd() {
    return position >= text.length();
  }

  /** The character this far ahead; a line end past the end of the text. */
  char peek(int ahead) {
    return position + ahead < text.length() ? text.charAt(position + ahead) : '\n';
  }

  boolean atLineEnd() {
    return peek(0) == '\n' || peek(0) == '\r';
  }

  boolean sees(String expected) {
    return text.startsWith(expected, position);
  }

  void advance(int characters) {
    position = Math.min(text.length(), position + characters);
  }

  boolean take(String expected) {
    boolean seen = sees(expected);
    advance(seen ? expected.length() : 0);
    return seen;
  }

  void skipWhile(IntPredicate wanted) {
    while (!atEnd() && wanted.test(peek(0))) {
      position++;
    }
  }

  void skipLine() {
    skipWhile(c -> c != '\n' && c != '\r');
  }

  /** Moves past the next {@code closer}, or to the end when there is none. */
  void skipPast(String closer) {
    int found = text.indexOf(closer, position);
    position = found < 0 ? text.length() : found + closer.length();
  }

  String since(int start) {
    return text.substring(start, position);
  }

  void inDirective(boolean inside) {
    inDirective = inside;
  }

  void emit(Kind kind, int start) {
    emit(kind, start, since(start));
  }

  /** Cuts a token from {@code start} to here. Tokens come in the order of the text. */
  void emit(Kind kind, int start, String spelling) {
    if (position == start) {
      return;
    }
    int offset = inSource(start);
    for (; counted < offset; counted++) {
      char c = source.charAt(counted);
      if (c == '\n' || (c == '\r' && source.charAt(counted + 1) != '\n')) {
        line++;
      }
    }
    tokens.add(new Token(kind, spelling, line, offset, inSource(position - 1) + 1, inDirective));
  }

  private int inSource(int index) {
    while (!splices.isEmpty() && splices.getFirst().at() <= index) {
      shift = splices.removeFirst().shift();
    }
    return index + shift;
  }

  List<Token> tokens() {
    return tokens;
  }
}
