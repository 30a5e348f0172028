package arbitro.judge.compare;

import arbitro.model.spec.Comparison.Mode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Compares outputs whose lines may come in any order. */
final class AnyOrder {
  /** Sorting puts lines that are within a tolerance near each other, though not always in step. */
  private static final int NEIGHBOURS = 1000;

  private record Line(String key, int at) {}

  private AnyOrder() {}

  /** An expected line that has no partner, or else a printed line that has none. */
  static Optional<Parting> parting(Equality equality, String expected, String actual) {
    Mode mode = equality.rule().mode();
    List<Line> wanted = sorted(equality, expected);
    List<@Nullable Line> got = new ArrayList<>(sorted(equality, actual));
    int first = 0;
    for (Line line : wanted) {
      int partner = first;
      int last = Math.min(got.size(), first + NEIGHBOURS);
      while (partner < last && !matches(equality, line, got.get(partner), mode)) {
        partner++;
      }
      if (partner == last) {
        return Optional.of(new Parting(lineAt(expected, line), line.at(), null, 0));
      }
      got.set(partner, null);
      while (first < got.size() && got.get(first) == null) {
        first++;
      }
    }
    return got.stream()
        .filter(Objects::nonNull)
        .findFirst()
        .map(extra -> new Parting(null, 0, lineAt(actual, extra), extra.at()));
  }

  private static boolean matches(Equality equality, Line want, @Nullable Line have, Mode mode) {
    return have != null && equality.parting(want.key(), have.key(), mode).isEmpty();
  }

  private static String lineAt(String text, Line line) {
    int end = text.indexOf('\n', line.at());
    return text.substring(line.at(), end < 0 ? text.length() : end);
  }

  private static List<Line> sorted(Equality equality, String text) {
    Mode mode = equality.rule().mode();
    boolean byWords = mode == Mode.TOKENS || mode == Mode.NUMBERS;
    List<Line> lines = new ArrayList<>();
    Pieces pieces = new Pieces(text, byWords ? Mode.LINES : mode);
    for (String line = pieces.next(); line != null; line = pieces.next()) {
      String key = equality.folded(byWords ? words(line, mode) : line);
      if (!byWords || !key.isEmpty()) {
        lines.add(new Line(key, pieces.start()));
      }
    }
    boolean byValue = mode == Mode.NUMBERS || equality.rule().hasTolerance();
    lines.sort(
        Comparator.comparing(
            Line::key, byValue ? AnyOrder::compareByValue : Comparator.naturalOrder()));
    return lines;
  }

  private static String words(String line, Mode mode) {
    StringJoiner joined = new StringJoiner(" ");
    Pieces pieces = new Pieces(line, mode);
    for (String word = pieces.next(); word != null; word = pieces.next()) {
      joined.add(word);
    }
    return joined.toString();
  }

  private static int compareByValue(String left, String right) {
    Pieces lefts = new Pieces(left, Mode.TOKENS);
    Pieces rights = new Pieces(right, Mode.TOKENS);
    while (true) {
      String a = lefts.next();
      String b = rights.next();
      if (a == null || b == null) {
        return Boolean.compare(a != null, b != null);
      }
      int order = a.equals(b) ? 0 : compareWords(a, b);
      if (order != 0) {
        return order;
      }
    }
  }

  /** Numbers by value, then all other words by their letters. */
  private static int compareWords(String a, String b) {
    Optional<BigDecimal> x = Equality.number(a);
    Optional<BigDecimal> y = Equality.number(b);
    if (x.isPresent() && y.isPresent()) {
      return x.get().compareTo(y.get());
    }
    return x.isEmpty() && y.isEmpty() ? a.compareTo(b) : Boolean.compare(x.isEmpty(), y.isEmpty());
  }
}
