package arbitro.language.lex;

/**
 * One file of a program, read as code.
 *
 * @param code with its preprocessor lines
 */
record SourceFile(String path, Code code, Outline outline) {
  static SourceFile of(String path, String language, String text) {
    Code code = Code.of(language, text);
    return new SourceFile(path, code, Outline.of(code));
  }
}
