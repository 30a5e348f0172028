package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import arbitro.model.FileTree;
import arbitro.model.Text;
import arbitro.model.spec.SourceQuery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Answers a {@link SourceQuery}, blind to comments, strings and {@code #include} lines. */
public final class SourceSearch {
  private SourceSearch() {}

  /**
   * Every place that the query finds, by path and line. A line is listed once for each find, so
   * {@code int a[4], b[4];} gives two.
   *
   * @throws JudgeException when the query's pattern is too costly to match
   */
  public static List<Place> find(SourceQuery anyLanguage, String language, FileTree files) {
    SourceQuery query = anyLanguage.forLanguage(language);
    List<SourceFile> sources = new ArrayList<>();
    files
        .files()
        .forEach(
            (path, content) -> {
              String text = Text.clean(content.bytes());
              sources.add(
                  SourceFile.of(
                      path, language, query.inComments() ? commentsOf(language, text) : text));
            });
    Set<String> words = Set.copyOf(query.words());
    List<Place> places =
        new ArrayList<>(
            Constructs.where(sources, (code, at) -> code.get(at).isWord() && code.in(at, words)));
    query.constructs().forEach(construct -> places.addAll(Constructs.find(construct, sources)));
    query
        .pattern()
        .ifPresent(pattern -> sources.forEach(file -> places.addAll(matches(pattern, file))));
    places.sort(Comparator.comparing(Place::path).thenComparingInt(Place::line));
    return places;
  }

  /** The comments' text, each run on its own lines and parted from the next by a semicolon. */
  private static String commentsOf(String language, String source) {
    StringBuilder text = new StringBuilder();
    long line = 1;
    for (CommentText.Run run : CommentText.runs(language, source)) {
      text.append("\n".repeat((int) Math.max(0, run.firstLine() - line)));
      line = Math.max(line, run.firstLine());
      // Token by token, so that a quote or a comment left open in one run cannot swallow the next.
      int end = 0;
      for (Token token : Lexer.tokens(language, run.text())) {
        String gap = run.text().substring(end, token.offset());
        String written = run.text().substring(token.offset(), token.end());
        text.append(gap)
            .append(isText(token) ? emptied(token) + written.replaceAll("[^\n]", "") : written);
        end = token.end();
      }
      line += run.text().substring(0, end).chars().filter(c -> c == '\n').count();
      text.append(" ; ");
    }
    return text.toString();
  }

  private static List<Place> matches(Pattern pattern, SourceFile file) {
    Code code = file.code();
    StringBuilder joined = new StringBuilder();
    TreeMap<Integer, Integer> lineAt = new TreeMap<>();
    int lastLine = 0;
    for (int at = 0; at < code.size(); at++) {
      Token token = code.get(at);
      if (!token.is("#include") && !code.is(at - 1, "#include")) {
        joined.append(joined.isEmpty() ? "" : " ");
        if (token.line() != lastLine) {
          lastLine = token.line();
          lineAt.put(joined.length(), lastLine);
        }
        joined.append(isText(token) ? emptied(token) : token.text());
      }
    }
    return BoundedMatcher.starts(pattern, joined.toString()).stream()
        .map(start -> new Place(file.path(), lineAt.floorEntry(start).getValue()))
        .toList();
  }

  private static boolean isText(Token token) {
    return token.kind() == Kind.STRING
        || token.kind() == Kind.CHARACTER
        || token.kind() == Kind.COMMENT;
  }

  private static String emptied(Token text) {
    return switch (text.kind()) {
      case STRING -> "\"\"";
      case CHARACTER -> "''";
      default -> " ";
    };
  }
}
