package arbitro.analysis.shrink;

import arbitro.analysis.shrink.CountedItems.Cell;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses how the items that a number counts are laid out after it, likeliest first. */
final class Layouts {
  private static final Pattern COUNT = Pattern.compile("(?<!\\S)[1-9]\\d{0,6}(?!\\S)");
  private static final int MOST_COUNTS = 12;
  private static final int LONGEST_HEADER = 4;
  private static final int MOST_PIECES_PER_ITEM = 4;

  private final String text;
  private final Span count;
  private final int size;
  private final List<Span> lines;
  private final Set<List<Cell>> guesses = new LinkedHashSet<>();

  private Layouts(String text, Span count) {
    this.text = text;
    this.count = count;
    this.size = Integer.parseInt(count.in(text));
    this.lines = Grain.LINES.split(text, new Span(count.end(), text.length()));
  }

  /** The numbers that may be counts: those that open the text, or stand on a short line. */
  static List<Span> counts(String text) {
    List<Span> found = new ArrayList<>();
    for (Span line : Grain.LINES.split(text)) {
      Matcher number = COUNT.matcher(text).region(line.start(), line.end());
      int wanted =
          line.start() == 0 || Grain.TOKENS.split(text, line).size() <= LONGEST_HEADER
              ? LONGEST_HEADER
              : 1;
      for (int i = 0; i < wanted && number.find(); i++) {
        int value = Integer.parseInt(number.group());
        if (value > 1 && value <= text.length() - number.end()) {
          found.add(new Span(number.start(), number.end()));
        }
      }
      if (found.size() >= MOST_COUNTS) {
        break;
      }
    }
    return found;
  }

  static List<CountedItems> of(String text, Span count) {
    Layouts layouts = new Layouts(text, count);
    layouts.guess();
    return layouts.guesses.stream()
        .filter(cells -> !cells.isEmpty())
        .map(cells -> new CountedItems(text, count, layouts.size, cells))
        .toList();
  }

  /** The lines that may hold a piece for each of the items still present. */
  static List<List<Span>> rows(String text, Span count) {
    return new Layouts(text, count).raggedRows();
  }

  private void guess() {
    List<Span> below = lines.subList(1, lines.size());
    List<Cell> columns = columns();
    List<Cell> rows = below.size() < size ? List.of() : blocks(below, 1);
    if (!columns.isEmpty()) {
      // Rows that lose items as they go: nothing tells which, so try from either end and in
      // between.
      guesses.add(ragged((index, length) -> index % size));
      guesses.add(ragged((index, length) -> Math.floorMod(index - length, size)));
      guesses.add(ragged((index, length) -> (int) ((long) index * size / length)));
      guesses.add(columns);
      guesses.add(rows.isEmpty() ? rows : Stream.concat(rows.stream(), columns.stream()).toList());
    }
    guesses.add(rows);
    guesses.add(
        below.size() <= size
            ? List.of()
            : blocks(below.subList(below.size() - size, below.size()), 1));
    guessEvenShares(below);
    for (int start : List.of(lines.get(0).end(), count.end())) {
      List<Span> tokens = Grain.TOKENS.split(text, new Span(start, text.length()));
      guessEvenShares(tokens);
      guesses.add(tokens.size() < size || start > count.end() ? List.of() : blocks(tokens, 1));
    }
    if (!columns.isEmpty()) {
      List<Span> marks = Grain.MARKS.split(text, new Span(lines.get(0).end(), text.length()));
      guesses.add(cells(marks, (index, length) -> index % size));
    }
  }

  private void guessEvenShares(List<Span> pieces) {
    int share = pieces.size() / size;
    if (share > 0 && share <= MOST_PIECES_PER_ITEM && pieces.size() % size == 0) {
      guesses.add(blocks(pieces, share));
    }
  }

  /** The first pieces, {@code share} to an item. */
  private List<Cell> blocks(List<Span> pieces, int share) {
    return cells(pieces.subList(0, size * share), (index, length) -> index / share);
  }

  /** Every line that holds exactly one token, or one character, for each item. */
  private List<Cell> columns() {
    List<Cell> cells = new ArrayList<>();
    for (Span line : lines) {
      exactRow(line).ifPresent(row -> cells.addAll(cells(row, (index, length) -> index)));
    }
    return cells;
  }

  private Optional<List<Span>> exactRow(Span line) {
    List<Span> tokens = Grain.TOKENS.split(text, line);
    if (line.start() == count.end() && lines.size() > 1) {
      // What shares the count's line is a header, unless it is all there is.
      return tokens.size() == size && size >= LONGEST_HEADER
          ? Optional.of(tokens)
          : Optional.empty();
    }
    List<Span> pieces = tokens.size() == 1 ? Grain.MARKS.split(text, line) : tokens;
    return pieces.size() == size ? Optional.of(pieces) : Optional.empty();
  }

  private List<Cell> ragged(IntBinaryOperator itemOf) {
    return raggedRows().stream().flatMap(row -> cells(row, itemOf).stream()).toList();
  }

  /** The pieces of every line from the first exact one on, whatever its length. */
  private List<List<Span>> raggedRows() {
    List<List<Span>> rows = new ArrayList<>();
    for (Span line : lines) {
      Optional<List<Span>> exact = exactRow(line);
      List<Span> tokens = Grain.TOKENS.split(text, line);
      if (exact.isPresent() || (!rows.isEmpty() && !tokens.isEmpty())) {
        rows.add(
            exact.orElseGet(() -> tokens.size() == 1 ? Grain.MARKS.split(text, line) : tokens));
      }
    }
    return rows;
  }

  private static List<Cell> cells(List<Span> pieces, IntBinaryOperator itemOf) {
    return IntStream.range(0, pieces.size())
        .mapToObj(index -> new Cell(pieces.get(index), itemOf.applyAsInt(index, pieces.size())))
        .toList();
  }
}
