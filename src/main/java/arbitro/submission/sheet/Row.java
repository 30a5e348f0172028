package arbitro.submission.sheet;

import arbitro.model.Text;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One record of a sheet.
 *
 * @param line where it starts in the file, from 1
 * @param cells as they were saved
 */
public record Row(Path file, long line, List<String> cells) {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\u200b\u200e\u200f\ufeff]");
  // Two ways of making a spreadsheet keep 007 as text.
  private static final Pattern FORCED_TEXT = Pattern.compile("=\"(.*)\"|'([+-]?[\\d.,]+)");

  /** The value in a column, tidied. It is empty for a column that the row or the sheet lacks. */
  public Cell at(int column) {
    String raw = column >= 0 && column < cells.size() ? cells.get(column) : "";
    String text = SPACES.matcher(INVISIBLE.matcher(raw).replaceAll("")).replaceAll(" ").strip();
    Matcher forced = FORCED_TEXT.matcher(text);
    if (forced.matches()) {
      text = Objects.requireNonNullElse(forced.group(1), forced.group(2));
    }
    return new Cell(Normalizer.normalize(text, Normalizer.Form.NFC), place());
  }

  public String place() {
    return file + ":" + line;
  }

  /** The cells as saved, cut or padded to a number of columns. */
  public List<String> first(int columns) {
    return IntStream.range(0, columns).mapToObj(i -> i < cells.size() ? cells.get(i) : "").toList();
  }

  /** The number of columns, less the empty ones at the end. */
  public int width() {
    int width = cells.size();
    while (width > 0 && at(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** The cells as headers are compared: letters and digits only, in lower case. */
  public List<String> keys() {
    return cells.stream().map(Text::squash).toList();
  }
}
