package arbitro.language.lex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.spec.SourceQuery;
import arbitro.model.spec.SourceQuery.Construct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceSearchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
      c ~ ARRAY ~ 2 ~ int main(int c, char *argv[]) { int a[4], b[4]; a[0] = b[1]; return a[2]; }
      c ~ ARRAY ~ 3 ~ #define N 4¶char s[5]; unsigned long t[N][N], n; static const int u[] = {1, 2}, k = 2;
      c ~ ARRAY ~ 2 ~ typedef int Code[4]; void f(Code p, int q[]) { Code a, b; Code *c; }
      c ~ ARRAY ~ 2 ~ void f() { int *a = (int *) malloc(16), *b, *c; b = calloc(4, 4); c = a; }
      c ~ ARRAY ~ 3 ~ struct game { int secret[4]; char guess[5]; } games[2]; struct game g;
      c ~ ARRAY ~ 0 ~ void f(int a[], int n) { if (n) a[0] = 1; else a[1] = n ? 1 : n * a[2]; p->x[1] = 2; p.y[2]++; }
      c ~ ARRAY ~ 2 ~ main() { int n; switch (n) { case 1: ; int a[n]; } again: ; uint8_t b[2] = {0}; }
      c ~ ARRAY ~ 0 ~ /* int a[4]; */ char *s = "int b[4];";¶#if 0¶int c[4];¶#endif
      c ~ ARRAY ~ 1 ~ #if 0¶int c[4];¶#else¶int d[4];¶#endif
      cpp ~ ARRAY ~ 4 ~ void f(std::vector<int> &p) { std::array<int, 4> a{}, b; vector<vector<int>> c(4); auto d = new int[4]; cin >> a[0]; }
      cpp ~ ARRAY ~ 2 ~ using Row = std::vector<int>; class A { public: Row r; int *p; A(): p(new int[3]) {} Row get(); };
      cpp ~ ARRAY ~ 0 ~ vector<int> read(int n); vector<int> none() { return {}; } int *one = new int(3);
      java ~ ARRAY ~ 4 ~ class A { String[] s; public static void main(String[] args) { int a[] = {1}; int[][] b; var c = new int[2]; } int[] f() { return null; } }
      python ~ ARRAY ~ 3 ~ a = [0] * 4¶b = list(x)¶a = []¶c = input().split()¶d = a[0]¶e = input().split()[0]
      c ~ RECORD ~ 2 ~ typedef struct { int x; } A; struct B¶{ int y; }; struct tm t; struct B *f(struct B b) { }
      c ~ RECORD ~ 0 ~ struct tm now = {0}; enum e { A }; int f() { struct tm t; if (x) { } }
      cpp ~ RECORD ~ 1 ~ template <class T> T id(T t) { return t; } class A : public B { }; enum class E { X };
      java ~ RECORD ~ 2 ~ class A { record P(int x) {} void f() { int record = 1; g(A.class); } }
      python ~ RECORD ~ 1 ~ class A:¶  pass
      c ~ ALLOCATION ~ 2 ~ #include <malloc.h>¶#define NEW(t) malloc(sizeof(t))¶int new; void *p = realloc(0, 1);
      cpp ~ ALLOCATION ~ 3 ~ #include <vector>¶std::vector<A> v; auto p = make_unique<A>(); A *a = new A; int set = list < 3;
      c ~ LOOP ~ 2 ~ void f() { do { } while (0); for (;;); puts("for"); }
      python ~ LOOP ~ 1 ~ print(f"for {[x for x in y]}") # while
      c ~ RECURSION ~ 3 ~ int f(int n) { return n * f(n - 1); } int a() { return b(); } int b() { return a(); } int main() { f(1); a(); }
      c ~ RECURSION ~ 0 ~ int f(int); int g() { return f(1); } int f(int n) { return n; }
      cpp ~ RECURSION ~ 0 ~ struct A { int size() { return v.size(); } }; void swap(A &a) { std::swap(a); } void p(int a) { p(a, 1); } void p(int a, int b) {}
      java ~ RECURSION ~ 1 ~ class T { T left, right; int size() { return right.size(); } int max(int a, int b) { return Math.max(a, b); } }
      python ~ RECURSION ~ 1 ~ def f(n):¶  return f(n - 1)¶def g():¶  pass¶g()
      c ~ FUNCTION ~ 2 ~ int f(int); int g(a) int a; { } struct A *h(void) { } int main() { if (x) { } EACH(i) { } }
      cpp ~ FUNCTION ~ 3 ~ namespace n { A::A(int x) : a{x}, b(2) { } A &A::operator=(const A &o) { } int f() const { } }
      java ~ FUNCTION ~ 1 ~ class A { @Foo(1) int f() throws E { try { } catch (E e) { } } static { } void main() { } }
      c ~ GLOBAL_VARIABLE ~ 3 ~ int a, *b; const int K = 1; typedef int T; int f(int p); struct S { int x; } s; struct U { int y; }; void g() { int c; }
      cpp ~ GLOBAL_VARIABLE ~ 1 ~ using namespace std; vector<int> v(10); A make(B b); class C; class D : public E { int x; };
      java ~ GLOBAL_VARIABLE ~ 1 ~ import a.b; class A { static int n; static final int K = 1; int own; }
      python ~ GLOBAL_VARIABLE ~ 1 ~ n = 0¶def f():¶  global n
      """)
  void countsConstructs(String language, Construct construct, int count, String source) {
    SourceQuery query =
        new SourceQuery(List.of(), List.of(construct), Optional.empty(), false, Map.of());
    assertThat(find(query, language, source.replace('¶', '\n'))).hasSize(count);
  }

  @Test
  void findsWordsInCodeOnly() {
    SourceQuery query =
        new SourceQuery(List.of("sort"), List.of(), Optional.empty(), false, Map.of());
    String source = "#include <sort>\n// sort\nputs(\"sort\"); sorted();\nso\\\nrt(a);\n";
    assertThat(find(query, "cpp", source)).containsExactly(new Place("file", 4));
  }

  @Test
  void readsAdjacentCommentsAsCode() {
    SourceQuery definition = pattern("operator % \\( [^;{]*\\) (const )?\\{", true);
    String source =
        """
        // l'operator% non funziona, "davvero
        A operator%(int k) { }
        // A operator%(int k) // ritaglia
        // {
        // }
        int x; // operator%(k)
        int y; // {
        /* it's broken: A operator%(int k) const { } */
        #if 0
        A operator%(int k) { }
        #endif
        """;
    assertThat(find(definition, "cpp", source)).extracting(Place::line).containsExactly(3, 8, 10);
  }

  @Test
  void matchesRepeatedGroupsOnALargeSource() {
    for (int statements : List.of(15_000, 60_000)) {
      String source = "begin " + "a ; ".repeat(statements) + "\nbegin a ; end";
      assertThat(find(pattern("begin (a |; )*end", false), "c", source))
          .containsExactly(new Place("file", 2));
    }
  }

  @Test
  void blamesTheExerciseForAPatternThatWouldNeverEnd() {
    assertThatThrownBy(() -> find(pattern("(.*a){20}b", false), "c", "a ".repeat(200)))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("(.*a){20}b");
  }

  @Property(seed = "1", tries = 300)
  void survivesAnyJumbleOfTokens(@ForAll("jumbles") String source) {
    for (String language : List.of("c", "cpp", "java", "python", "rust")) {
      for (boolean inComments : List.of(false, true)) {
        SourceQuery all =
            new SourceQuery(
                List.of("a"), List.of(Construct.values()), Optional.empty(), inComments, Map.of());
        assertThat(find(all, language, source)).allMatch(place -> place.line() <= source.length());
      }
    }
  }

  @Provide
  Arbitrary<String> jumbles() {
    String pieces =
        "a a f int struct class def ( ) ( ) { } [ ] < > ; , = : * . \" ' f\" R\"( /* */ // # #if 0 \n \n \\ new if @";
    return Arbitraries.of(pieces.split(" "))
        .list()
        .ofMaxSize(40)
        .map(list -> String.join(" ", list));
  }

  private static SourceQuery pattern(String regex, boolean inComments) {
    return new SourceQuery(
        List.of(), List.of(), Optional.of(Pattern.compile(regex)), inComments, Map.of());
  }

  private static List<Place> find(SourceQuery query, String language, String source) {
    return SourceSearch.find(query, language, FileTree.of("file", Blob.of(source)));
  }
}
