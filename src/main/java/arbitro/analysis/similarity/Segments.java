package arbitro.analysis.similarity;

import arbitro.language.lex.Code;
import arbitro.language.lex.Outline;
import arbitro.language.lex.Outline.Scope;
import arbitro.language.lex.Syntax;
import arbitro.language.lex.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Cuts a file into functions and declarations. No gram spans two, so their order does not matter.
 */
final class Segments {
  /** Braces come and go with a layout's style. */
  private static final Set<String> IGNORED = Set.of("{", "}");

  private static final Set<String> IMPORTS = Set.of("import", "package", "using");

  private Segments() {}

  static List<List<Token>> of(Code file, Outline outline) {
    Code code = outline.code();
    BitSet cuts = cuts(outline);
    List<List<Token>> segments = new ArrayList<>(macros(file));
    for (int start = 0; start < code.size(); ) {
      int cut = cuts.nextSetBit(start + 1);
      int end = cut < 0 ? code.size() : cut;
      if (code.syntax() == Syntax.PYTHON || !code.in(start, IMPORTS)) {
        segments.add(
            IntStream.range(start, end)
                .filter(at -> !code.in(at, IGNORED))
                .mapToObj(code::get)
                .toList());
      }
      start = end;
    }
    return segments;
  }

  private static BitSet cuts(Outline outline) {
    BitSet statements = new BitSet();
    BitSet cuts = new BitSet();
    // Outside its functions a Python file holds statements, whose order does matter.
    boolean declarations = outline.code().syntax() != Syntax.PYTHON;
    for (Outline.Statement statement : outline.statements()) {
      statements.set(statement.start());
      cuts.set(statement.start(), declarations && statement.scope() != Scope.BLOCK);
    }
    for (Outline.Function function : outline.functions()) {
      cuts.set(Math.max(0, statements.previousSetBit(function.name())));
      cuts.set(function.end());
    }
    return cuts;
  }

  private static List<List<Token>> macros(Code file) {
    List<List<Token>> macros = new ArrayList<>();
    for (int at = 0; at < file.size(); at++) {
      if (file.is(at, "#define")) {
        List<Token> macro = new ArrayList<>(List.of(file.get(at)));
        for (int next = at + 1;
            file.get(next).inDirective() && !file.is(next, Token.Kind.DIRECTIVE);
            next++) {
          macro.add(file.get(next));
        }
        macros.add(macro);
      }
    }
    return macros;
  }
}
