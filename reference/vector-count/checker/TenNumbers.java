import arbitro.api.PrintedNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the ten numbers that a program drew, among prompts and labels that may hold numbers too. A
 * loop printed them, so they are the ten with the most regular text between them.
 */
final class TenNumbers {
  static final int SIZE = 10;

  /** As in "Numero 3 di 10: 42", where every third number is a drawn one. */
  private static final int WIDEST_STRIDE = 4;

  private final String output;
  private final List<PrintedNumber> printed;

  private TenNumbers(String output) {
    this.output = output;
    List<PrintedNumber> all = PrintedNumber.in(output);
    this.printed = all.subList(0, Math.max(0, all.size() - 1));
  }

  /** The likeliest lists before the last number, which is the answer. Several can tie. */
  static List<List<Integer>> in(String output) {
    return new TenNumbers(output).likeliest();
  }

  private List<List<Integer>> likeliest() {
    Map<List<PrintedNumber>, Integer> oddness = new LinkedHashMap<>();
    for (int stride = 1; stride <= WIDEST_STRIDE; stride++) {
      for (int first = 0; first + (SIZE - 1) * stride < printed.size(); first++) {
        List<PrintedNumber> list = new ArrayList<>();
        for (int i = 0; i < SIZE; i++) {
          list.add(printed.get(first + i * stride));
        }
        oddness.put(list, oddness(list, gaps(list)));
      }
    }
    for (List<PrintedNumber> list : equallyLabelled()) {
      oddness.put(list, oddness(list, List.of("")));
    }
    int least = oddness.values().stream().min(Comparator.naturalOrder()).orElse(0);
    return oddness.keySet().stream()
        .filter(list -> oddness.get(list) == least)
        .map(list -> list.stream().map(number -> number.value().intValue()).toList())
        .toList();
  }

  /** Ten lines that start alike are a list, whatever other lines come between them. */
  private List<List<PrintedNumber>> equallyLabelled() {
    Map<String, List<PrintedNumber>> byLabel = new LinkedHashMap<>();
    for (PrintedNumber number : printed) {
      String label = shape(output.lastIndexOf('\n', number.start()) + 1, number.start());
      byLabel.computeIfAbsent(label.replaceAll("\\s", ""), unused -> new ArrayList<>()).add(number);
    }
    byLabel.remove("");
    return byLabel.values().stream().filter(list -> list.size() == SIZE).toList();
  }

  /** Uneven words weigh most, then looking like the indexes, then uneven line breaks. */
  private static int oddness(List<PrintedNumber> list, List<String> gaps) {
    int words = uneven(gaps.stream().map(gap -> gap.replaceAll("\\s", "")).toList());
    int breaks = uneven(gaps.stream().map(gap -> gap.replaceAll("[^\\n]", "")).toList());
    return (2 * words + (countsUp(list) ? 1 : 0)) * SIZE + breaks;
  }

  private static int uneven(List<String> gaps) {
    return gaps.size()
        - gaps.stream().mapToInt(gap -> Collections.frequency(gaps, gap)).max().orElse(0);
  }

  private static boolean countsUp(List<PrintedNumber> list) {
    int first = list.get(0).value().intValue();
    return IntStream.range(0, SIZE).allMatch(i -> list.get(i).is(first + i));
  }

  private List<String> gaps(List<PrintedNumber> list) {
    return IntStream.range(1, SIZE)
        .mapToObj(i -> shape(list.get(i - 1).end(), list.get(i).start()))
        .toList();
  }

  private String shape(int start, int end) {
    return output.substring(start, end).replaceAll("\\d+", "#");
  }
}
