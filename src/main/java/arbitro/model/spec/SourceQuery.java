package arbitro.model.spec;

import arbitro.model.Labelled;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Something to look for in a student's source. A place counts when any of the three finds it.
 *
 * @param words identifiers or keywords
 * @param pattern matched against the tokens, joined by single spaces, with strings emptied
 * @param inComments look at the text of comments, read as code, and not at the code
 * @param byLanguage queries that replace this one for some languages
 */
public record SourceQuery(
    List<String> words,
    List<Construct> constructs,
    Optional<Pattern> pattern,
    boolean inComments,
    Map<String, SourceQuery> byLanguage) {
  /** What a word or a pattern would find only roughly. */
  public enum Construct implements Labelled {
    ARRAY,
    RECORD,
    ALLOCATION,
    LOOP,
    RECURSION,
    FUNCTION,
    GLOBAL_VARIABLE
  }

  public SourceQuery forLanguage(String language) {
    return byLanguage.getOrDefault(language, this);
  }
}
