package arbitro.language.support;

import arbitro.language.lex.Code;
import arbitro.language.lex.Token;
import arbitro.model.Blob;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A source's tokens without its comments, and the edits to make to it. Edits keep line numbers. */
public final class SourceText {
  private final Blob source;
  private final Code code;
  private final SortedMap<Integer, String> edits = new TreeMap<>();

  public SourceText(String language, Blob source) {
    this.source = source;
    this.code = Code.of(language, source.text());
  }

  public int size() {
    return code.size();
  }

  /** The token at an index; outside the text, one that spells nothing. */
  public Token at(int index) {
    return code.get(index);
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

  /** The index of the bracket that closes the one at {@code open}; its own when none does. */
  public int closing(int open) {
    return code.after(open) - 1;
  }

  /** The tokens from an index up to the next {@code end}, joined. */
  public String joinedUntil(int from, String end) {
    return IntStream.range(from, code.until(from, Set.of(end)))
        .mapToObj(code::text)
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
    String text = code.source();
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
