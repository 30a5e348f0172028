package arbitro.judge.compare;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.Labelled;
import arbitro.model.Lang;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MismatchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      lines                 | a\\nb\\n       | a\\r\\nb\\r\\n      | equal
      lines                 | a\\nb\\n       | a  \\nb             | equal
      lines                 | a\\n           | a\\n\\n \\n         | equal
      lines                 | a\\nb\\n       | a\\n\\nb\\n         | spacing
      lines                 | a b\\n         | ` a b`              | spacing
      lines                 | Sum: 3         | Sum:3               | spacing
      lines                 | 1 2            | 12                  | other
      lines                 | Yes            | YES                 | letter-case
      lines                 | 7              | 7.0                 | number-format
      lines                 | 1\\n2\\n       | 1\\n                | cut-short
      lines                 | 1\\n           | 1\\n2\\n            | goes-on
      lines                 | 1\\n2\\n       | 2\\n1\\n            | line-order
      lines                 | 5              | Enter a number: 5   | extra-text
      lines                 | 5              | Result:5            | extra-text
      lines                 | Sum: 5         | Sum: -16843005      | unset-variable
      lines                 | 5              | 15                  | other
      lines                 | 5              | ``                  | no-output
      lines case            | Perché         | PERCHÉ              | equal
      lines close           | x = 1.0        | x = 1.004           | equal
      lines close           | x = 1.0        | x =  1.004          | spacing
      lines any             | a\\nb\\na\\n   | b\\na\\na           | equal
      lines any             | a\\nb\\na\\n   | b\\nb\\na           | other
      lines any             | a\\n           | a\\na\\n            | other
      exact                 | a\\n           | a                   | spacing
      exact                 | a\\n           | a\\r\\n             | spacing
      exact                 | ``             | \\n                 | spacing
      tokens                | 1 2\\n3        | ` 1\\n2 \\t3`       | equal
      tokens                | 1              | 1.0                 | number-format
      tokens close          | 1.00           | 1.01                | equal
      tokens close          | 1.00           | 1.0101              | other
      tokens close          | 1000           | 1.005e3             | equal
      tokens close          | 1.0            | nan                 | other
      tokens close          | 1.0            | -nan                | other
      tokens close          | 1.0            | inf                 | other
      tokens close          | 1.0            | 1e999999999999      | other
      tokens close          | 1.0            | 1.0f                | other
      tokens close any      | 1.0 b\\n1.001 a | 1.0 a\\n1.001 b    | equal
      numbers               | 3 -4.5         | x=3, and y is -4.50. | equal
      numbers               | 3 4            | from 3-4            | equal
      numbers               | 5              | n.5                 | equal
      numbers               | 5              | -5                  | other
      numbers               | 5              | nan 5               | other
      numbers               | 5              | five                | cut-short
      numbers               | 9007199254740993 | 9007199254740992  | other
      numbers any           | 2\\n10         | b: 10.0\\na: 02     | equal
      none                  | 5              | 6                   | equal
      """)
  void nearMisses(String rule, String expected, String actual, String cause) {
    Optional<Mismatch> found =
        find(rule(rule), expected.translateEscapes(), actual.translateEscapes());
    assertThat(found.map(mismatch -> mismatch.cause().label()).orElse("equal")).isEqualTo(cause);
  }

  @Test
  void namesTheLineAndBothValues() {
    assertThat(find(rule("lines"), "1\n7\n", "1\n7.0\n").orElseThrow().message().in(Lang.EN))
        .isEqualTo("Line 2: expected \"7\", got \"7.0\".");
  }

  @Test
  void cutsALongLineAroundTheDifference() {
    String same = "x".repeat(100_000);
    Mismatch mismatch = find(rule("lines"), same + "A" + same, same + "B" + same).orElseThrow();
    assertThat(mismatch.message().in(Lang.EN)).contains("xAx", "xBx").hasSizeLessThan(200);
    assertThat(mismatch.difference().actual().text()).contains("xBx").hasSizeLessThan(300);
  }

  @Test
  void badBytesDifferFromEachOtherAndFromText() {
    Blob bad = Blob.of(new byte[] {(byte) 0xff});
    assertThat(Mismatch.find(rule("lines case"), "", Blob.of(new byte[] {(byte) 0xfe}), bad))
        .isPresent();
    assertThat(Mismatch.find(rule("lines"), "", Blob.of("\ufffd"), bad).orElseThrow().cause())
        .isEqualTo(Cause.NOT_UTF8);
  }

  @Provide
  Arbitrary<String> outputs() {
    return Arbitraries.of("0", "1", "-", ".", "e", "a", "É", " ", "\n", "\r", "\t", "nan")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void aLooserRuleAcceptsWhatAStricterOneDoes(
      @ForAll("outputs") String expected, @ForAll("outputs") String actual) {
    assertThat(find(rule("exact"), expected, actual).isEmpty()).isEqualTo(expected.equals(actual));
    for (String mode : List.of("exact", "lines", "tokens", "numbers")) {
      boolean strict = find(rule(mode), expected, actual).isEmpty();
      assertThat(find(rule(mode), actual, expected).isEmpty()).isEqualTo(strict);
      if (strict) {
        assertThat(find(rule(mode + " case close"), expected, actual)).isEmpty();
      }
    }
  }

  @Property(seed = "2", tries = 300)
  void anyOrderAcceptsAShuffleAndNoticesALostLine(
      @ForAll @Size(min = 2, max = 30) List<Integer> values, @ForAll Random random) {
    List<String> lines = new ArrayList<>(values.stream().map(value -> "v " + value).toList());
    String expected = String.join("\n", lines);
    Collections.shuffle(lines, random);
    for (String rule : List.of("lines any", "numbers any", "tokens close any")) {
      assertThat(find(rule(rule), expected, String.join("\r\n", lines))).isEmpty();
      assertThat(find(rule(rule), expected, String.join("\n", lines.subList(1, lines.size()))))
          .isPresent();
    }
  }

  @Property(seed = "3", tries = 500)
  void anyBytesGetABoundedExplanation(
      @ForAll byte[] expected, @ForAll byte[] actual, @ForAll Mode mode, @ForAll boolean loose) {
    Mismatch.find(
            rule(mode.label() + (loose ? " case close any" : "")),
            "",
            Blob.of(expected),
            Blob.of(actual))
        .ifPresent(mismatch -> assertThat(mismatch.message().in(Lang.IT)).hasSizeBetween(10, 300));
  }

  private static Optional<Mismatch> find(Comparison rule, String expected, String actual) {
    return Mismatch.find(rule, "", Blob.of(expected), Blob.of(actual));
  }

  private static Comparison rule(String words) {
    Optional<BigDecimal> tolerance =
        Optional.of(new BigDecimal("0.01")).filter(unused -> words.contains("close"));
    return new Comparison(
        Labelled.parse(Mode.class, words.split(" ")[0]).orElseThrow(),
        words.contains("case"),
        tolerance,
        tolerance,
        words.contains("any"));
  }
}
