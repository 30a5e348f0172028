package arbitro.analysis.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.audit.Mutation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      c ~ int f() { return a < b; } ~ <→>= · <→<=
      c ~ #include <a.h>¶#if A > 1¶#define N 4¶#endif ~ 4→5 · 4→3
      c ~ void f() { Car *p; char *s = "1 + 2"; /* a < b */ assert(a > 1); } ~ ``
      c ~ void f() { if (!a) g(); else break; } ~ !→ · !a→1 · !a→0 · g();→{} · break;→{}
      c ~ int f() { return a+-b; } ~ +→-  · -→
      cpp ~ A A::operator%(int k) { vector<pair<int, int>> v; return a && b; } ~ &&→||
      cpp ~ void f() { for (;; i++) std::cout << 'a'; } ~ ++→-- · std::cout << 'a';→{} · 'a'→'b'
      java ~ class A { List<A> l; long n = 1_0L; String s = "a" + n; boolean b = true; } ~ 1_0L→11L · 1_0L→9L · true→false
      java ~ class A { void f() { A a = g(); a.x = Math.max(p, q); } } ~ a.x = Math.max(p, q);→{} · max→min
      python ~ x = y¶x = z¶if a or b: x //= y ~ x = z→pass · a or b→True · a or b→False · or→and · x //= y→pass · //=→*=
      python ~ if __name__ == "__main__":¶  print(f"1 {a - b}") ~ print(f"1 {a - b}")→pass · -→+
      """)
  void listsTheChangesOfASource(String language, String source, String expected) {
    assertThat(Mutations.of(language, "file", source.replace('¶', '\n')))
        .extracting(mutation -> mutation.before() + "→" + mutation.after())
        .containsExactlyInAnyOrder(expected.isEmpty() ? new String[0] : expected.split(" · "));
  }

  @Test
  void changesOnePlaceAndNamesItsLine() {
    String source = "int a = b;\nint c = d == e;\n";
    Mutation only = Mutations.of("c", "main.c", source).get(0);
    assertThat(only.line()).isEqualTo(2);
    assertThat(only.applyTo(source)).isEqualTo("int a = b;\nint c = d != e;\n");
  }
}
