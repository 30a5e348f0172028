package arbitro.analysis.mutation;

import arbitro.language.lex.Code;
import arbitro.language.lex.Outline;
import arbitro.language.lex.Token;
import arbitro.model.audit.Mutation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lists the mutations of a source file in C, C++, Java, Python or a language that resembles them.
 */
public final class Mutations {
  private Mutations() {}

  /** In the order of the text. Comments and strings are never changed; some results won't build. */
  public static List<Mutation> of(String language, String file, String text) {
    Code code = Code.of(language, text);
    Outline outline = Outline.of(code);
    return Stream.concat(
            new TokenEdits(code).all().stream().map(edit -> mutation(file, code, edit)),
            new StatementEdits(outline)
                .all().stream().map(edit -> mutation(file, outline.code(), edit)))
        .filter(mutation -> !mutation.before().equals(mutation.after()))
        .sorted(Comparator.comparingInt(Mutation::offset))
        .toList();
  }

  private static Mutation mutation(String file, Code code, Edit edit) {
    Token first = code.get(edit.first());
    String before = code.source().substring(first.offset(), code.get(edit.last()).end());
    return new Mutation(
        file, first.line(), first.offset(), edit.operator(), before, edit.replacement());
  }
}
