package arbitro.analysis.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pieces that a text can be cut into. */
enum Grain {
  /** Each with its line end. */
  LINES("[^\\n]*+\\n|[^\\n]++"),
  /** Each with the spaces after it. */
  TOKENS("\\S++[ \\t]*+"),
  /** Visible characters. One that stands alone takes the spaces after it. */
  MARKS("(?<!\\S)\\S[ \\t]++|\\S"),
  /** All but line ends, which keep an input readable. */
  CHARACTERS("[^\\r\\n]");

  private final Pattern piece;

  Grain(String piece) {
    this.piece = Pattern.compile(piece);
  }

  List<Span> split(String text) {
    return split(text, new Span(0, text.length()));
  }

  List<Span> split(String text, Span part) {
    List<Span> pieces = new ArrayList<>();
    Matcher matcher = piece.matcher(text).region(part.start(), part.end());
    while (matcher.find()) {
      pieces.add(new Span(matcher.start(), matcher.end()));
    }
    return pieces;
  }
}
