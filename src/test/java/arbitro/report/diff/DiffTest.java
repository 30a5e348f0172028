package arbitro.report.diff;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.report.Samples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DiffTest {
  @Test
  void onlyTheDifferingCharactersAreMarked() {
    assertThat(draw("total: 17 of 20\n", "total: 18 of 20\n", 1, false))
        .containsExactly("total: 1[7] of 20|total: 1[8] of 20");
    assertThat(draw("a one b two c\n", "a 1 b 2 c\n", 1, false))
        .containsExactly("a [one] b [two] c|a [1] b [2] c");
  }

  @Test
  void aPieceThatMovedInAGridShiftsNothing() {
    assertThat(draw("#A   #\n#    #\n#    #\n", "#    #\n#    #\n#   A#\n", 1, false))
        .containsExactly("#[A]   #|#[·]   #", "#    #|#    #", "#   [·]#|#   [A]#");
  }

  @Test
  void anExtraLineLeavesTheRestPaired() {
    assertThat(draw("a\nb\nc\n", "A number?\na\nb\nc\n", 1, false))
        .containsExactly("|[A number?]", "a|a", "b|b", "c|c");
    assertThat(draw("a\n\nb\nc\n", "a\nb\nc\n", 2, false))
        .containsExactly("a|a", "[↵]|", "b|b", "c|c");
  }

  @Test
  void invisibleCharactersAreDrawn() {
    assertThat(draw("a b\n", "a\tb\n", 1, false)).containsExactly("a[·]b|a[→]b");
    assertThat(draw("a b\n", "a\u00a0b\n", 1, false)).containsExactly("a[·]b|a[<U+00A0>]b");
    assertThat(draw("7\n", "\ufeff7\033\n", 1, false)).containsExactly("7|[<U+FEFF>]7[␛]");
  }

  @Test
  void lineEndsCountOnlyInAStrictComparison() {
    assertThat(draw("1\n2\n3\n", "1 \n2\r\n3", 1, true))
        .containsExactly("1|1[·]", "2|2[␍]", "3[↵]|3");
    assertThat(draw("1\n2\n", "1 \r\n3\r\n", 1, false)).containsExactly("1|1", "[2]|[3]");
  }

  @Test
  void whatTheComparisonForgaveIsNotMarked() {
    assertThat(draw("YES\n1\n", "yes\n2\n", 2, false)).containsExactly("YES|yes", "[1]|[2]");
  }

  @Test
  void theEdgeOfAWindowIsNoDifference() {
    Difference cut =
        new Difference(
            "",
            Optional.of(new Excerpt("a\nb\nc\n", 1, 90)),
            new Excerpt("x\na\nb\n", 1, 91),
            1,
            false);
    assertThat(draw(Diff.of(cut))).containsExactly("|[x]", "a|a", "b|b");
  }

  @Test
  void aHugeDifferenceGivesABoundedDiff() {
    List<String> lines =
        IntStream.range(0, 200_000)
            .mapToObj(i -> i + "\n")
            .collect(Collectors.toCollection(ArrayList::new));
    String forward = String.join("", lines);
    Collections.reverse(lines);
    Diff diff = Diff.of(Samples.difference(forward, String.join("", lines), 100_000, false));
    assertThat(diff.rows()).hasSizeLessThan(250);
    assertThat(diff.around(5).rows()).hasSize(5).anyMatch(Row::differs);
  }

  @Property(seed = "7", tries = 300)
  void everyLineIsShownOnceAndEveryDifferenceIsMarked(
      @ForAll("texts") String expected, @ForAll("texts") String actual) {
    Diff diff = Diff.of(Samples.difference(expected, actual, 0, true));
    assertThat(diff.rows().stream().filter(row -> row.expected().present()))
        .hasSize(Samples.excerpt(expected).totalLines());
    assertThat(diff.rows().stream().filter(row -> row.actual().present()))
        .hasSize(Samples.excerpt(actual).totalLines());
    assertThat(String.join("", draw(diff)).contains("[")).isEqualTo(!expected.equals(actual));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "b", " ", "\n", "\r", "\t", "😀")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  private static List<String> draw(String expected, String actual, int line, boolean strict) {
    return draw(Diff.of(Samples.difference(expected, actual, line, strict)));
  }

  private static List<String> draw(Diff diff) {
    return diff.rows().stream()
        .map(row -> draw(row.expected()) + "|" + draw(row.actual()))
        .toList();
  }

  private static String draw(Line line) {
    return line.spans().stream()
        .map(span -> span.marked() ? "[" + span.text() + "]" : span.text())
        .collect(Collectors.joining());
  }
}
