package arbitro.submission.sheet;

import arbitro.model.InputException;
import arbitro.model.Text;
import arbitro.model.Units;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the table in a CSV file: its encoding, its delimiter, and its header below any title. */
public final class Sheets {
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_ROWS = 100_000;
  private static final int MAX_COLUMNS = 2_000;
  private static final int ROWS_ABOVE_HEADER = 50;
  private static final int WIDE = 5;

  private static final Set<String> TOTALS = Set.of("total", "totals", "totale", "totali");

  private record Guess(char delimiter, Row header, long known, boolean wide) {}

  private static final Comparator<Guess> LIKELIER =
      Comparator.comparingLong(Guess::known)
          .thenComparing(Guess::wide)
          .thenComparingLong(guess -> -guess.header().line())
          .thenComparingInt(guess -> guess.header().cells().size());

  private Sheets() {}

  /**
   * The header is the row that has most of the {@code expected} names or, in a language that has
   * none of them, the first wide row.
   */
  public static Sheet read(Path file, Collection<String> expected) {
    String text = text(file);
    List<Guess> guesses = new ArrayList<>();
    for (char delimiter : ",;\t".toCharArray()) {
      List<Row> top = new ArrayList<>();
      // A wrong delimiter may break the quoting; the rows above the break are enough to tell.
      parse(file, text, delimiter, ROWS_ABOVE_HEADER, top);
      for (Row row : top) {
        long known = expected.stream().map(Text::squash).filter(row.keys()::contains).count();
        guesses.add(new Guess(delimiter, row, known, row.width() >= WIDE));
      }
    }
    Guess best =
        guesses.stream()
            .max(LIKELIER)
            .orElseThrow(
                () -> new InputException(file + ": it holds no table: it needs a header row"));
    List<Row> all = new ArrayList<>();
    Optional<String> fault = parse(file, text, best.delimiter(), MAX_ROWS + 1, all);
    if (fault.isPresent() || all.size() > MAX_ROWS) {
      throw new InputException(fault.orElse(file + ": it has more than " + MAX_ROWS + " rows"));
    }
    Row header = best.header();
    Row last = all.get(all.size() - 1);
    if (last.keys().stream().filter(key -> !key.isEmpty()).limit(1).anyMatch(TOTALS::contains)) {
      all.remove(last);
    }
    List<Row> rows =
        all.stream()
            .filter(row -> row.line() > header.line() && !row.cells().equals(header.cells()))
            .toList();
    if (best.known() > 0 || best.wide()) {
      rows.forEach(row -> checkWidth(row, header, best.delimiter()));
    }
    return new Sheet(best.delimiter(), header, rows);
  }

  private static void checkWidth(Row row, Row header, char delimiter) {
    if (row.width() > header.cells().size()) {
      throw new InputException(
          row.place()
              + ": the row has "
              + row.width()
              + " cells and the header "
              + header.cells().size()
              + ": put double quotes around a value that holds "
              + (delimiter == '\t' ? "a tab" : "\"" + delimiter + "\""));
    }
  }

  /** Adds up to {@code limit} rows that hold something, and says what stopped it, if anything. */
  private static Optional<String> parse(
      Path file, String text, char delimiter, int limit, List<Row> rows) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          rows.size() < limit && records.hasNext(); ) {
        Row row = new Row(file, line, records.next().toList());
        line = parser.getCurrentLineNumber() + 1;
        if (row.cells().size() > MAX_COLUMNS) {
          return Optional.of(row.place() + ": the row has more than " + MAX_COLUMNS + " cells");
        }
        if (row.width() > 0 && !(row.width() == 1 && row.at(0).text().matches("# .*|```\\w*"))) {
          rows.add(row);
        }
      }
      return Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      return Optional.of(file + ":" + line + ": a double quote opens here and never closes");
    }
  }

  private static String text(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + ": it is a folder, not a CSV file");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    } catch (NoSuchFileException e) {
      throw new InputException(file + ": no such file", e);
    } catch (IOException e) {
      throw new InputException(file + ": it cannot be read: check its permissions", e);
    }
    if (bytes.length > MAX_BYTES) {
      throw new InputException(file + ": it is larger than " + Units.showBytes(MAX_BYTES));
    }
    if (Text.isBinary(bytes)) {
      throw new InputException(file + ": it is not text: in the spreadsheet, save it as CSV");
    }
    // DOS programs end a file with Ctrl-Z.
    return Text.decode(bytes).replace("\u001a", "");
  }
}
