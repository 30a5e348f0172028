package arbitro.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void quotesGroupWordsAndNothingExpands() {
    assertThat(Words.split(" -O2\t-DX=\"a b\" '' 'it\"s' a\\ b \\\"q\\\" $HOME * "))
        .containsExactly("-O2", "-DX=a b", "", "it\"s", "a b", "\"q\"", "$HOME", "*");
  }

  @Test
  void windowsPathsKeepTheirBackslashes() {
    assertThat(Words.split("-IC:\\lib\\include")).containsExactly("-IC:\\lib\\include");
  }

  @Test
  void anOpenQuoteIsRefused() {
    assertThatThrownBy(() -> Words.split("a 'b"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("never closed");
  }
}
