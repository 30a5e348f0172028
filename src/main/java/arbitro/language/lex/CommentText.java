package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Digs the text out of a file's comments, so that it can be read as code. */
final class CommentText {
  private static final Pattern MARGIN = Pattern.compile("(?m)^[ \t]*+\\*++(?=\\s|$)");
  // "non funziona l'operatore" must not open a character literal that swallows the line.
  private static final Pattern APOSTROPHE = Pattern.compile("(?<=\\p{L})(?<!['\\\\].)'(?!\\\\|.')");

  /** Comments with no code between them, without their markers and with their line breaks. */
  record Run(int firstLine, String text) {}

  private CommentText() {}

  static List<Run> runs(String language, String source) {
    List<Run> runs = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    Token first = null;
    int end = 0;
    for (Token token : Lexer.tokens(language, source)) {
      if (token.kind() == Kind.COMMENT) {
        if (first == null) {
          first = token;
        } else {
          text.append(' ').append(source.substring(end, token.offset()).replaceAll("[^\n]", ""));
        }
        text.append(content(Syntax.of(language), token.text()));
        end = token.end();
      } else if (first != null) {
        runs.add(new Run(first.line(), text.toString()));
        text.setLength(0);
        first = null;
      }
    }
    if (first != null) {
      runs.add(new Run(first.line(), text.toString()));
    }
    return runs;
  }

  private static String content(Syntax syntax, String comment) {
    String inner;
    if (comment.startsWith("/*")) {
      int end =
          comment.length() >= 4 && comment.endsWith("*/") ? comment.length() - 2 : comment.length();
      inner = MARGIN.matcher(comment.substring(2, end)).replaceAll("");
    } else if (comment.startsWith("#") && syntax.hasPreprocessor()) {
      inner = comment.contains("\n") ? comment.substring(comment.indexOf('\n')) : "";
    } else {
      inner = comment.replaceFirst("^(/++|#++)", "");
    }
    return APOSTROPHE.matcher(inner).replaceAll(" ");
  }
}
