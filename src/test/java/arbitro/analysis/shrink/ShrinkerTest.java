package arbitro.analysis.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
  @Test
  void keepsACountTrueToItsList() {
    String input =
        "500\n"
            + IntStream.range(1000, 1500)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "))
            + "\n";

    Predicate<String> valid =
        text -> tokens(text).size() == Integer.parseInt(tokens(text).get(0)) + 1;
    String small = shrink(input, valid, text -> text.contains("1234") && text.contains("1400"));
    assertThat(small).isEqualTo("2\n1234 1400\n");
  }

  @Test
  void dropsRowsAndColumnsOfAGrid() {
    String input = "4 5\n.....\n.....\n...#.\n.....\n";
    Predicate<String> valid =
        text -> {
          List<String> words = tokens(text);
          return text.matches("\\d \\d\n[.#\n]+")
              && words.size() == Integer.parseInt(words.get(0)) + 2
              && words.stream()
                  .skip(2)
                  .allMatch(row -> row.length() == Integer.parseInt(words.get(1)));
        };
    assertThat(shrink(input, valid, text -> text.contains("#"))).isEqualTo("1 1\n#\n");
  }

  @Test
  void followsOnePlayerThroughRoundsInFewEvaluations() {
    String round = "a".repeat(61) + "%s" + "a".repeat(38) + "\n";
    String input =
        "100\n"
            + round.formatted("x")
            + round.formatted("y")
            + round.formatted("z")
            + round.formatted("a").repeat(30);
    AtomicInteger evaluations = new AtomicInteger();
    Predicate<String> somePlayerSpellsXyz =
        text -> {
          evaluations.incrementAndGet();
          int players = Integer.parseInt(tokens(text).get(0));
          return Pattern.compile("x.{%d}y.{%<d}z".formatted(players - 1))
              .matcher(text.replace("\n", ""))
              .find();
        };
    assertThat(shrink(input, text -> text.matches("[1-9]\\d*\n[a-z\n]*"), somePlayerSpellsXyz))
        .isEqualTo("1\nx\ny\nz\n");
    assertThat(evaluations.get()).isLessThan(80);
  }

  @Test
  void followsAPlayerWhoseColumnDriftsAsOthersDropOut() {
    // A player who plays '-' is out. The fault shows when one plays x, y and z in the three rounds.
    String input =
        "40\n"
            + "a-aa-aaaa-aaaaa-aaaaxaaa-aaaaa-aaaaaaa-a\n"
            + "aa-aaaa-aaaa-aaayaaaa-aaaaaa-aaaa\n"
            + "aaaaaaaaaaaaazaaaaaaaaaaaaaa\n";
    assertThat(
            shrink(
                input,
                text -> text.matches("[1-9]\\d*\n[-a-z\n]*"),
                ShrinkerTest::somePlayerSpellsXyz))
        .isEqualTo("1\nx\ny\nz\n");
  }

  private static boolean somePlayerSpellsXyz(String game) {
    Deque<String> players =
        new ArrayDeque<>(Collections.nCopies(Integer.parseInt(tokens(game).get(0)), ""));
    for (char move : game.replaceAll("[\\d\n]", "").toCharArray()) {
      String moves = players.isEmpty() ? "-" : players.removeFirst() + move;
      if (!moves.endsWith("-")) {
        players.addLast(moves);
      }
    }
    return players.contains("xyz");
  }

  @Test
  void dropsCasesOfUnevenLength() {
    Predicate<String> valid =
        text ->
            text.matches("\\d\n(case\n(\\w\n)*end\n)+")
                && text.split("case", -1).length - 1 == text.charAt(0) - '0';
    assertThat(
            shrink(
                "3\ncase\na\nb\nend\ncase\nx\nend\ncase\nend\n", valid, text -> text.contains("x")))
        .isEqualTo("1\ncase\nx\nend\n");
  }

  @Test
  void lowersANumberToTheEdgeOfTheFault() {
    assertThat(
            shrink(
                "98765\n",
                text -> text.matches("\\d+\n"),
                text -> Long.parseLong(text.strip()) > 46340))
        .isEqualTo("46341\n");
  }

  @Test
  void evaluatesNothingWithoutTime() {
    assertThat(Shrinker.shrink("1 2 3", text -> true, text -> true, () -> false))
        .isEqualTo("1 2 3");
  }

  @Test
  void keepsTheShapeOfKnownInputsWithoutAValidator() {
    String list = "6\n4 8 15 16 23 42\n";
    assertThat(shrink(list, new InputShape(list, List.of("1\n0\n")), text -> text.contains("23")))
        .isEqualTo("1\n23\n");
    String pair = "700 31\n";
    assertThat(shrink(pair, new InputShape(pair, List.of("1 2\n")), text -> text.contains("31")))
        .isEqualTo("7 31\n");
    String ended = "5\n7\n9\n0\n";
    assertThat(shrink(ended, new InputShape(ended, List.of("3\n0\n")), text -> text.contains("7")))
        .isEqualTo("7\n0\n");
  }

  @Property(seed = "1", tries = 100)
  void givesAValidFailingInputAndNeverEvaluatesAnInvalidOne(@ForAll("texts") String text) {
    Predicate<String> valid = candidate -> candidate.length() % 2 == (text.length() + 1) % 2;

    String small =
        shrink(
            text + "x",
            valid,
            candidate -> {
              assertThat(candidate).matches(valid);

              return candidate.contains("x");
            });
    assertThat(small).contains("x").matches(valid).hasSizeLessThanOrEqualTo(text.length() + 1);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("0123a \n\r").ofMaxLength(30);
  }

  private static String shrink(String input, Predicate<String> valid, Predicate<String> fails) {
    return Shrinker.shrink(input, valid, fails, () -> true);
  }

  private static List<String> tokens(String text) {
    return List.of(text.strip().split("\\s+"));
  }
}
