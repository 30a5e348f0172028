package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.exercise.Exercises;
import arbitro.language.lex.Place;
import arbitro.language.lex.SourceSearch;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.spec.Overrides;
import arbitro.model.spec.SourceQuery;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The flag of wumpus that finds a required function's definition in a comment. */
class CommentedCodeTest {
  private static final SourceQuery QUERY =
      Exercises.load(ExampleClass.reference("wumpus"), Overrides.NONE)
          .advice()
          .flags()
          .get(0)
          .query();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/* wumpus wumpus::operator%(int k) const { return *this; } */",
        "/* non va\nwumpus operator % (const wumpus &p, int k)\n{\n}*/",
        "// wumpus& wumpus::operator=(const wumpus& p)\n// {\n//   return *this;\n// }",
        "/* void operator=(wumpus&p){ n=p.n; } */",
        "/* wumpus::wumpus(const wumpus& p) : n(p.n), m(p.m) { } */",
        "/* wumpus::wumpus(wumpus const& p) : n{p.n} { } */",
        "//wumpus::~wumpus(){\n//  delete[] a;\n//}",
        "/* ~wumpus(void) noexcept { } */",
        "/* void wumpus::move(int x, int y) { } */",
        "/* std::ostream& operator<<(std::ostream& os, const wumpus& p) { } */",
        "/* wumpus wumpus::operator%(int k) // l'ultima\n{ } */",
        "#if 0\nwumpus::~wumpus() { }\n#endif"
      })
  void aDefinitionIsFlagged(String source) {
    assertThat(places("cpp", source)).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// wumpus::wumpus(const wumpus& p): costruttore di copia\nwumpus::wumpus(const wumpus& p) { }",
        "// operator%(int k) restituisce un gioco {k x k}",
        "// wumpus operator%(int k) const;",
        "// wumpus p(3, 5, 0, 2); p.move(1, 2); cout << p;",
        "// if (p.move(x, y)) { cout << \"move(int x, int y) {\"; }",
        "// for (int i = 0; i < n; i++) { cout << a[i]; }",
        "/* void wumpus::debug() { cout << n; } */",
        "const char* s = \"/* wumpus::~wumpus() { } */\";"
      })
  void proseAndDebugLinesAreNot(String source) {
    assertThat(places("cpp", source)).isEmpty();
  }

  @Test
  void javaHasItsOwnFunctions() {
    assertThat(places("java", "/* public Wumpus crop(int k) throws Exception { } */")).isNotEmpty();
    assertThat(places("java", "/** Use crop(k) or {@link #assign(Wumpus other)}. */")).isEmpty();
  }

  private static List<Place> places(String language, String source) {
    return SourceSearch.find(QUERY, language, FileTree.of("source", Blob.of(source + "\n")));
  }
}
