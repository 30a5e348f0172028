package arbitro.language.lex;

import java.util.Set;

/** The families of languages that the tokenizer tells apart. */
public enum Syntax {
  C(Keywords.C),
  CPP(Keywords.C + " " + Keywords.CPP),
  JAVA(Keywords.JAVA),
  PYTHON(Keywords.PYTHON),
  /** Any other language, read as a relative of C. */
  GENERIC(Keywords.SHARED);

  private final String spacedKeywords;

  Syntax(String spacedKeywords) {
    this.spacedKeywords = spacedKeywords;
  }

  /** The syntax for a language's id. */
  public static Syntax of(String language) {
    return switch (language) {
      case "c" -> C;
      case "cpp" -> CPP;
      case "java" -> JAVA;
      case "python" -> PYTHON;
      default -> GENERIC;
    };
  }

  public boolean hasPreprocessor() {
    return this == C || this == CPP;
  }

  Set<String> keywords() {
    return Set.of(spacedKeywords.split(" "));
  }

  private static final class Keywords {
    static final String SHARED =
        "break case const continue default do else enum for if return static switch void while";
    static final String PRIMITIVES = SHARED + " char double float int long short volatile goto";
    static final String C =
        PRIMITIVES
            + " auto extern inline register restrict signed sizeof struct typedef union unsigned"
            + " _Bool _Atomic _Complex _Thread_local";
    static final String CPP =
        "and bool catch class const_cast constexpr decltype delete dynamic_cast explicit false"
            + " friend mutable namespace new noexcept not nullptr operator or private protected"
            + " public reinterpret_cast static_assert static_cast template this thread_local throw"
            + " true try typeid typename using virtual wchar_t xor";
    static final String JAVA =
        PRIMITIVES
            + " abstract assert boolean byte catch class extends false final finally implements"
            + " import instanceof interface native new null package private protected public"
            + " strictfp super synchronized this throw throws transient true try";
    static final String PYTHON =
        "False None True and as assert async await break class continue def del elif else except"
            + " finally for from global if import in is lambda nonlocal not or pass raise return"
            + " try while with yield";
  }
}
