package arbitro.language.support;

import arbitro.language.lex.Lexer;
import arbitro.language.lex.Token;
import arbitro.model.Blob;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A source's tokens without its comments, and the edits to make to it. Edits keep line numbers. */
public final class SourceText {
  private static final Token NOTHING = new Token(Token.Kind.SYMBOL, "", 0, 0, 0, false);

  private final Blob source;
  private final String text;
  private final List<Token> tokens;
  private final SortedMap<Integer, String> edits = new TreeMap<>();

  public SourceText(String language, Blob source) {
    this.source = source;
    this.text = source.text();
    this.tokens =
        Lexer.tokens(language, text).stream()
            .filter(token -> token.kind() != Token.Kind.COMMENT)
            .toList();
  }

  public int size() {
    return tokens.size();
  }

  /** The token at an index; outside the text, one that spells nothing. */
  public Token at(int index) {
    return index < 0 || index >= tokens.size() ? NOTHING : tokens.get(index);
  }

  /** Whether these tokens stand in a row from the index on. */
  public boolean spells(int index, String... spellings) {
    for (int i = 0; i < spellings.length; i++) {
      if (!at(index + i).is(spellings[i])) {
        return false;
      }
    }
    return true;
  }

  /** The index of the bracket that closes the one at {@code open}; past the end when none does. */
  public int closing(int open) {
    String opener = at(open).text();
    String closer = opener.equals("{") ? "}" : ")";
    int depth = 0;
    for (int i = open; i < tokens.size(); i++) {
      if (at(i).is(opener)) {
        depth++;
      } else if (at(i).is(closer) && --depth == 0) {
        return i;
      }
    }
    return tokens.size();
  }

  /** The tokens from an index up to the next {@code end}, joined. */
  public String joinedUntil(int from, String end) {
    return tokens.subList(Math.min(from, size()), size()).stream()
        .takeWhile(token -> !token.is(end))
        .map(Token::text)
        .collect(Collectors.joining());
  }

  public void replace(int index, String spelling) {
    edits.put(index, spelling);
  }

  /** Removes the tokens from an index up to, but without, the next semicolon. */
  public void emptyStatement(int from) {
    for (int i = from; i < size() && !at(i).is(";"); i++) {
      replace(i, "");
    }
  }

  /** The source with the edits made. */
  public Blob edited() {
    if (edits.isEmpty()) {
      return source;
    }
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, String> edit : edits.entrySet()) {
      Token token = at(edit.getKey());
      result.append(text, done, token.offset()).append(edit.getValue());
      done = token.end();
    }
    return Blob.of(result.append(text, done, text.length()).toString());
  }
}
