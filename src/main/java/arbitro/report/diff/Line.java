package arbitro.report.diff;

import arbitro.report.view.Printable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One side of a row.
 *
 * @param number its number in the whole text, from 1; 0 where this side has no line
 * @param symbols those that its spans use
 */
public record Line(int number, List<Span> spans, Set<Symbol> symbols) {
  static final Line ABSENT = new Line(0, List.of(), Set.of());

  /**
   * Draws characters, of which those in {@code marks} differ from the other side.
   *
   * @param dotted whether a marked space is drawn as a symbol
   */
  static Line of(int number, int[] characters, BitSet marks, boolean dotted) {
    List<Span> spans = new ArrayList<>();
    Set<Symbol> symbols = EnumSet.noneOf(Symbol.class);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < characters.length; i++) {
      draw(characters[i], marks.get(i) && (dotted || characters[i] != ' '), text, symbols);
      if (i + 1 == characters.length || marks.get(i + 1) != marks.get(i)) {
        spans.add(new Span(text.toString(), marks.get(i)));
        text.setLength(0);
      }
    }
    return new Line(number, spans, symbols);
  }

  public boolean present() {
    return number > 0;
  }

  private static void draw(int character, boolean marked, StringBuilder text, Set<Symbol> symbols) {
    if ((character > ' ' && character < 0x7F) || (character == ' ' && !marked)) {
      text.append((char) character);
    } else if (character != '\n' || marked) {
      Optional<Symbol> symbol = Symbol.of(character);
      if (symbol.isPresent()) {
        symbols.add(symbol.get());
        text.append(symbol.get().picture());
      } else if (Printable.isControl(character) || (marked && isEasilyMissed(character))) {
        text.append(Printable.standIn(character));
      } else {
        text.appendCodePoint(character);
      }
    }
  }

  /** A no-break space looks like a space, and a combining accent like part of its letter. */
  private static boolean isEasilyMissed(int character) {
    return Character.isSpaceChar(character)
        || Character.getType(character) == Character.NON_SPACING_MARK;
  }
}
