package arbitro.analysis.shrink;

import java.util.BitSet;
import java.util.List;

/**
 * A guess that a number in a text counts items, and at which later pieces belong to each item.
 *
 * @param count where the number stands; every cell comes after it
 */
record CountedItems(String text, Span count, int size, List<Cell> cells) {
  /** A piece that belongs to the item with this index. */
  record Cell(Span span, int item) {}

  /** The text with just these items, and the count to match. */
  String keeping(BitSet items) {
    String rest =
        Span.remove(
            text, cells.stream().filter(cell -> !items.get(cell.item())).map(Cell::span).toList());
    return text.substring(0, count.start()) + items.cardinality() + rest.substring(count.end());
  }
}
