package arbitro.submission.sheet;

import arbitro.model.InputException;
import arbitro.model.Text;
import java.util.List;
import java.util.function.Predicate;

/**
 * A table with a header.
 *
 * @param rows those below the header that hold something
 */
public record Sheet(char delimiter, Row header, List<Row> rows) {
  /** Stands for a column that the sheet lacks; every row is empty there. */
  public static final int ABSENT = -1;

  /** The column under the first of these headers that the sheet has, or {@link #ABSENT}. */
  public int column(String... names) {
    return column(List.of(names));
  }

  public int column(List<String> names) {
    List<String> keys = header.keys();
    for (String name : names) {
      int column = keys.indexOf(Text.squash(name));
      if (column != keys.lastIndexOf(Text.squash(name))) {
        throw header.at(column).refuse("heads two columns: rename or delete one");
      }
      if (column >= 0) {
        return column;
      }
    }
    return ABSENT;
  }

  /** Whether the column has a value, and every value in it passes the test. */
  public boolean allIn(int column, Predicate<Cell> test) {
    List<Cell> values =
        rows.stream().map(row -> row.at(column)).filter(cell -> !cell.isEmpty()).toList();
    return !values.isEmpty() && values.stream().allMatch(test);
  }

  /** The number of different values in a column. */
  public long distinct(int column) {
    return rows.stream().map(row -> row.at(column).text()).distinct().count();
  }

  /** An error about the header, which goes on with {@code problem}. */
  public InputException refuse(String problem) {
    return new Cell(String.join(String.valueOf(delimiter), header.cells()), header.place())
        .refuse(problem);
  }
}
