package arbitro.language.lex;

/**
 * A piece of source text.
 *
 * @param text as written, less C's line continuations
 * @param line where it starts, from 1
 * @param offset the index of its first character in the source
 * @param end the index after its last character in the source
 * @param inDirective it stands on a preprocessor line
 */
public record Token(Kind kind, String text, int line, int offset, int end, boolean inDirective) {
  /** What a token is. */
  public enum Kind {
    IDENTIFIER,
    KEYWORD,
    NUMBER,
    /**
     * With its quotes and prefix. Also an {@code #include}'s file, and an f-string's fixed parts.
     */
    STRING,
    CHARACTER,
    /** An operator, a bracket or any other single character. */
    SYMBOL,
    /** The start of a preprocessor line, without spaces: {@code #define}. */
    DIRECTIVE,
    /** With its markers. A block that {@code #if 0} turns off is one comment too. */
    COMMENT
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  /** Whether it is an identifier or a keyword. */
  public boolean isWord() {
    return kind == Kind.IDENTIFIER || kind == Kind.KEYWORD;
  }
}
