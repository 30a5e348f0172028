package arbitro.model.similarity;

import arbitro.model.result.Excerpt;

/** The same tokens in two submissions, but for names, strings, comments and layout. */
public record Passage(Quote first, Quote second) {
  /** Lines of one file; the excerpt stops before {@code lastLine} when they are many. */
  public record Quote(String path, Excerpt lines, int lastLine) {}
}
