package arbitro.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintedNumberTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Somma: -16.|[-16]",
        "fra 0-100: 5,3,8|[0, 100, 5, 3, 8]",
        "v[3]=15.50|[3, 15.50]",
        "---7 -> 2|[7, 2]",
        "a \033[1;32m93\033[0m.|[93]",
        "nessun numero|[]"
      })
  void findsNumbersInProse(String text, String numbers) {
    assertThat(PrintedNumber.in(text)).hasToString(numbers);
  }

  @Test
  void knowsItsPlaceAndItsValueInAnySpelling() {
    PrintedNumber number = PrintedNumber.in("è 015.00!").get(0);
    assertThat(List.of(number.start(), number.end())).containsExactly(2, 8);
    assertThat(number.is(15)).isTrue();
    assertThat(number.is(1500)).isFalse();
  }
}
