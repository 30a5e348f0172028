package arbitro.report.csv;

import arbitro.report.view.GradesTable;
import arbitro.report.view.Points;
import arbitro.report.view.Printable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;

/** Writes RFC 4180 rows in which text stays text and numbers stay numbers. */
public final class Csv {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private static final int REMEMBERED = 10_000;

  private final Appendable out;

  /** Most cells repeat one above them, and quoting is the slow part. */
  private final Map<String, String> quoted = new HashMap<>();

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
    String cell = text.isEmpty() ? "" : quoted.get(text);
    if (cell == null) {
      StringBuilder printed = new StringBuilder();
      CSVFormat.RFC4180.print(inert(text), printed, true);
      cell = printed.toString();
      if (quoted.size() == REMEMBERED) {
        quoted.clear();
      }
      quoted.put(text, cell);
    }
    return cell(cell);
  }

  Csv texts(List<String> texts) throws IOException {
    for (String text : texts) {
      text(text);
    }
    return this;
  }

  Csv points(BigDecimal points) {
    return cell(Points.show(points));
  }

  /** A blank cell when there are none: no score is not a zero. */
  Csv points(Optional<BigDecimal> points) {
    return points.isPresent() ? points(points.get()) : cell("");
  }

  Csv value(GradesTable.Cell value) throws IOException {
    return value.number() ? cell(value.text()) : text(value.text());
  }

  Csv number(long number) {
    return cell(Long.toString(number));
  }

  void endRow() throws IOException {
    out.append(row.append(CSVFormat.RFC4180.getRecordSeparator()));
    row.setLength(0);
    first = true;
  }

  private Csv cell(String value) {
    row.append(first ? "" : CSVFormat.RFC4180.getDelimiterString()).append(value);
    first = false;
    return this;
  }
}
