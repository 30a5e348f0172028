package arbitro.language.lex;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.lex.Token.Kind;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      c ~ a+++b->c>>=1.5e-3f ~ a·++·+·b·->·c·>>=·1.5e-3f
      c ~ 0xE+1 'x' '\\'' L"a\\"b" ~ 0xE·+·1·'x'·'\\''·L"a\\"b"
      c ~ #  include <a//b.h>¶x<y>z ~ #include·<a//b.h>·x·<·y·>·z
      c ~ ma\\¶in // more \\¶comment¶x ~ main·// more comment·x
      c ~ "open¶x /* open¶y ~ "open·x·/* open¶y
      c ~ #if 0¶it's¶#if 1¶#endif¶#else¶x¶#endif ~ #if 0¶it's¶#if 1¶#endif·#else·x·#endif
      cpp ~ 1'000'000 R"x(a)"¶)x" b ~ 1'000'000·R"x(a)"¶)x"·b
      java ~ 1_000L>>>=\"""¶a"b\\\"""¶\""" c ~ 1_000L·>>>=·\"""¶a"b\\\"""¶\"""·c
      python ~ a//b**2 # c¶'''x¶'y''' rb'\\'' ~ a·//·b·**·2·# c·'''x¶'y'''·rb'\\''
      python ~ f"{{a}} {d["k"]!r:>{w}} z" ~ f"{{a}} {·d·[·"k"·]·!r:>{·w·}} z"
      python ~ f"{a¶b ~ f"{·a·b
      ruby ~ città = 'x' # note ~ città·=·'x'·# note
      """)
  void cutsTokens(String language, String source, String expected) {
    assertThat(Lexer.tokens(language, source.replace('¶', '\n')))
        .extracting(Token::text)
        .containsExactly(expected.replace('¶', '\n').split("·"));
  }

  @Test
  void placesTokensInTheSourceAsWritten() {
    assertThat(Lexer.tokens("c", "#define A \\\r\n 1\r\nint"))
        .containsExactly(
            new Token(Kind.DIRECTIVE, "#define", 1, 0, 7, true),
            new Token(Kind.IDENTIFIER, "A", 1, 8, 9, true),
            new Token(Kind.NUMBER, "1", 2, 14, 15, true),
            new Token(Kind.KEYWORD, "int", 3, 17, 20, false));
  }

  @Test
  void nestsFormatStringsWithoutUsingUpTheStack() {
    assertThat(Lexer.tokens("python", "f'{".repeat(50_000))).isNotEmpty();
  }

  @Property(seed = "1", tries = 300)
  void coversAllButWhiteSpaceInOrder(@ForAll("noise") String source) {
    for (String language : List.of("c", "cpp", "java", "python", "other")) {
      int end = 0;
      for (Token token : Lexer.tokens(language, source)) {
        assertThat(source.substring(end, token.offset())).matches("[\\s\\\\]*");
        end = token.end();
      }
      assertThat(source.substring(end)).matches("[\\s\\\\]*");
    }
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.strings().withChars("fR0e.\"'`\\/*#(){}<:\n\r ").ofMaxLength(40);
  }
}
