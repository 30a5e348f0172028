package arbitro.analysis.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Stands in for a missing validator: an input is plausible when it keeps the regularities that all
 * the known inputs share. A reference seldom rejects a malformed input, and a student must not be
 * shown one.
 */
public final class InputShape implements Predicate<String> {
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,18}");
  private static final Pattern LEADING_ZERO = Pattern.compile("-?0\\d+|-0");
  private static final int LONGEST_HEADER = 4;
  private static final int MOST_TOKENS_PER_ITEM = 4;
  private static final int LONGEST_SAMPLE = 1 << 20;

  private final List<Predicate<Parsed>> rules = new ArrayList<>();
  private final List<Parsed> samples;

  private record Parsed(List<List<String>> lines, List<String> tokens) {
    static Parsed of(String text) {
      List<List<String>> lines =
          text.lines()
              .filter(line -> !line.isBlank())
              .map(line -> List.of(line.strip().split("\\s+")))
              .toList();
      return new Parsed(lines, lines.stream().flatMap(List::stream).toList());
    }

    long number(int index) {
      boolean present = index < tokens.size() && INTEGER.matcher(tokens.get(index)).matches();
      return present ? Long.parseLong(tokens.get(index)) : -1;
    }

    LongStream numbers() {
      return tokens.stream().filter(INTEGER.asMatchPredicate()).mapToLong(Long::parseLong);
    }

    List<String> line(int index) {
      return index < lines.size() ? lines.get(index) : List.of();
    }
  }

  /** The shape that {@code input} shares with the other inputs of its exercise. */
  public InputShape(String input, List<String> others) {
    samples =
        Stream.concat(
                Stream.of(input),
                others.stream().filter(text -> text.length() <= LONGEST_SAMPLE && !text.isBlank()))
            .distinct()
            .map(Parsed::of)
            .toList();
    keep(in -> !in.tokens().isEmpty());
    keep(in -> in.numbers().count() == in.tokens().size());
    keep(in -> in.numbers().allMatch(number -> number > 0));
    keep(in -> in.tokens().stream().noneMatch(LEADING_ZERO.asMatchPredicate()));
    keep(in -> in.number(0) > 1);
    boolean counted = learnCounts();
    boolean telling = samples.size() > 1 || samples.get(0).tokens().size() <= LONGEST_HEADER;
    if (!counted && telling) {
      keepConstant(in -> in.tokens().size());
    }
    if (samples.get(0).line(0).size() <= LONGEST_HEADER && (telling || counted)) {
      keepConstant(in -> in.line(0).size());
    }
    int width = samples.get(0).line(1).size();
    if (samples.get(0).lines().size() > 2 && (telling || width <= LONGEST_HEADER)) {
      keep(in -> in.lines().stream().skip(1).allMatch(line -> line.size() == width));
    }
    if (samples.size() > 1) {
      // A last token that all share, such as 0 or "quit", ends the input.
      keepConstant(in -> in.tokens().isEmpty() ? "" : in.tokens().get(in.tokens().size() - 1));
    }
  }

  @Override
  public boolean test(String input) {
    Parsed parsed = Parsed.of(input);
    return rules.stream().allMatch(rule -> rule.test(parsed));
  }

  private boolean learnCounts() {
    int before = rules.size();
    for (int position = 0; position < LONGEST_HEADER; position++) {
      int at = position;
      keepOffset(at, in -> in.lines().size() - in.number(at));
      keep(in -> in.line(1).size() == in.number(at));
      keep(in -> in.line(1).size() == 1 && in.line(1).get(0).length() == in.number(at));
      for (int share = 1; share <= MOST_TOKENS_PER_ITEM; share++) {
        int each = share;
        keepOffset(at, in -> in.tokens().size() - each * in.number(at));
      }
    }
    keepOffset(1, in -> in.tokens().size() - in.number(0) * in.number(1));
    keepOffset(1, in -> in.tokens().size() - in.number(0) - in.number(1));
    keepOffset(0, in -> in.tokens().size() - in.number(0) * in.number(0));
    return rules.size() > before;
  }

  /** Keeps a count true: what it leaves unexplained must be a header of the same small size. */
  private void keepOffset(int position, Function<Parsed, Long> unexplained) {
    long header = unexplained.apply(samples.get(0));
    if (header > 0 && header <= LONGEST_HEADER && samples.get(0).tokens().size() > 2) {
      keep(in -> in.number(position) >= 0 && unexplained.apply(in) == header);
    }
  }

  private void keepConstant(Function<Parsed, Object> measure) {
    Object first = measure.apply(samples.get(0));
    keep(in -> measure.apply(in).equals(first));
  }

  private void keep(Predicate<Parsed> rule) {
    if (samples.stream().allMatch(rule)) {
      rules.add(rule);
    }
  }
}
