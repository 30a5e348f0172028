package arbitro.language.cfamily;

import arbitro.language.lex.Token;
import arbitro.language.support.SourceText;
import arbitro.model.Blob;
import java.util.OptionalInt;
import java.util.Set;

/** Finds a source's {@code main}, and makes it give way to another. */
final class MainFunction {
  /** What a main is called once it has lost. */
  static final String RENAMED = "arbitro_unused_main";

  private MainFunction() {}

  /** The index of the name in the definition of {@code main}. */
  static OptionalInt indexIn(SourceText code) {
    // Blocks are stepped over: a member or a function in a namespace may be called main too.
    for (int i = 0; i < code.size(); i = code.closing(i) + 1) {
      if (code.spells(i, "main", "(")
          && !code.at(i).inDirective()
          && !Set.of(".", "->", "::").contains(code.at(i - 1).text())) {
        Token after = code.at(code.closing(i + 1) + 1);
        // A word there starts an old-style parameter list, or is try or noexcept.
        if (after.is("{") || after.is("->") || after.isWord()) {
          return OptionalInt.of(i);
        }
      }
    }
    return OptionalInt.empty();
  }

  /** The linker then prefers any other main, and the compiler says what it would have said. */
  static Blob weakened(SourceText code, Compiler compiler) {
    if (compiler.isClang()) {
      // It ignores the pragma, which has the merit of leaving the student's lines as they are.
      indexIn(code).ifPresent(name -> code.replace(name, "__attribute__((weak)) main"));
      return code.edited();
    }
    return Blob.of(code.edited().text() + "\n\n#pragma weak main\n");
  }

  /** For a file that is included into the one whose main wins. */
  static Blob renamed(SourceText code) {
    indexIn(code).ifPresent(name -> code.replace(name, RENAMED));
    return code.edited();
  }

  /** Turns {@code void main} into an {@code int main} that returns 0. */
  static void returnInt(SourceText code) {
    OptionalInt found = indexIn(code);
    if (found.isEmpty() || !code.at(found.getAsInt() - 1).is("void")) {
      return;
    }
    int name = found.getAsInt();
    code.replace(name - 1, "int ");
    int end = code.closing(code.closing(name + 1) + 1);
    for (int i = name; i < end; i++) {
      if (code.spells(i, "]", "(")) {
        // A lambda's returns are its own.
        int body = code.closing(i + 1) + 1;
        i = code.at(body).is("{") ? code.closing(body) : i;
      } else if (code.spells(i, "return", ";")) {
        code.replace(i, "return 0");
      }
    }
  }
}
