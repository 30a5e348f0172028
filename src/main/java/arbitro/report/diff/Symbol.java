package arbitro.report.diff;

import arbitro.model.Labelled;
import java.util.Optional;

/** What is drawn in place of a character that cannot be seen. */
public enum Symbol implements Labelled {
  SPACE(' ', "·"),
  TAB('\t', "→"),
  RETURN('\r', "␍"),
  NEWLINE('\n', "↵");

  private final char character;
  private final String picture;

  Symbol(char character, String picture) {
    this.character = character;
    this.picture = picture;
  }

  public String picture() {
    return picture;
  }

  static Optional<Symbol> of(int character) {
    for (Symbol symbol : values()) {
      if (symbol.character == character) {
        return Optional.of(symbol);
      }
    }
    return Optional.empty();
  }
}
