package arbitro.report.csv;

import arbitro.report.view.Points;
import arbitro.report.view.Printable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;

/** Writes RFC 4180 rows in which text stays text and numbers stay numbers. */
public final class Csv {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private final Appendable out;
  // Each table gets its own copy, since a format prints under a lock.
  private final CSVFormat format = CSVFormat.RFC4180.builder().get();
  private final StringBuilder row = new StringBuilder();
  private boolean first = true;

  Csv(Appendable out) {
    this.out = out;
  }

  /** The text on one line, behind an apostrophe if a spreadsheet would run it as a formula. */
  public static String inert(String text) {
    String line = Printable.line(text);
    String start = line.stripLeading();
    return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + line : line;
  }

  Csv text(String text) throws IOException {
    return cell(inert(text));
  }

  Csv texts(List<String> texts) throws IOException {
    for (String text : texts) {
      text(text);
    }
    return this;
  }

  Csv points(BigDecimal points) throws IOException {
    return cell(Points.show(points));
  }

  /** A blank cell when there are none: no score is not a zero. */
  Csv points(Optional<BigDecimal> points) throws IOException {
    return points.isPresent() ? points(points.get()) : cell("");
  }

  Csv number(long number) throws IOException {
    return cell(Long.toString(number));
  }

  void endRow() throws IOException {
    format.println(row);
    out.append(row);
    row.setLength(0);
    first = true;
  }

  private Csv cell(String value) throws IOException {
    format.print(value, row, first);
    first = false;
    return this;
  }
}
