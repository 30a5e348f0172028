package arbitro.language.lex;

import java.util.List;

/**
 * What a file defines. Every number is an index into its {@link Code}.
 *
 * @param types the structs, classes and records that have a body
 * @param statements where each statement or declaration starts
 */
public record Outline(
    Code code, List<Function> functions, List<TypeBody> types, List<Statement> statements) {

  /** What a statement stands in. */
  public enum Scope {
    FILE,
    TYPE,
    BLOCK
  }

  /**
   * A function with a body, which runs from {@code start} to just before {@code end}.
   *
   * @param owner the class that it belongs to, or empty
   * @param parameters the bracket that opens its parameters
   */
  public record Function(int name, String owner, int parameters, int start, int end) {}

  /** A type, found at {@code keyword}; its name may be empty. */
  public record TypeBody(int keyword, String name) {}

  /** A statement's first token. */
  public record Statement(int start, Scope scope) {}

  /** Whether the statement that starts here declares a variable. Python declares none. */
  public boolean declares(int start) {
    return code.syntax() != Syntax.PYTHON && Declarations.startsAt(code, start);
  }

  /** The outline of a file's code, less its preprocessor lines. */
  public static Outline of(Code code) {
    return code.syntax() == Syntax.PYTHON
        ? IndentedOutline.of(code)
        : new BracedOutline(code.withoutDirectives()).read();
  }
}
