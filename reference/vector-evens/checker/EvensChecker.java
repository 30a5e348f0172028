import arbitro.api.Checker;
import arbitro.api.PrintedNumber;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The output must end with the even numbers, unless the integers don't fit the array. */
public class EvensChecker implements Checker {
  private static final int CAPACITY = 100;

  /** After a large N the input goes on with 7, whose list stops short of this. */
  private static final List<Integer> LONG_LIST = List.of(2, 4, 6, 8, 10);

  @Override
  public Ruling check(TestData test, List<String> outputs) {
    int count = PrintedNumber.in(test.input()).get(0).value().intValue();
    String output = outputs.get(0);
    List<PrintedNumber> printed = PrintedNumber.in(output);
    List<Integer> values = printed.stream().map(number -> number.value().intValue()).toList();
    if (count > CAPACITY) {
      return Collections.indexOfSubList(values, LONG_LIST) < 0
          ? Ruling.accept()
          : reject(
              "%s integers don't fit an array of %s, but the program printed a list.",
              "%s interi non stanno in un vettore di %s, ma il programma ha stampato un elenco.",
              count,
              CAPACITY);
    }
    List<Integer> fromZero = evens(0, count);
    List<Integer> fromOne = evens(1, count);
    if (endsWith(values, fromZero)
        || (endsWith(values, fromOne) && !listsZeroToo(output, printed, fromOne.size()))) {
      return Ruling.accept();
    }
    return reject(
        "The output must end with the even numbers among the first %s integers.\nCounting from 0 they are %s, and counting from 1 they are %s.",
        "L'output deve finire con i numeri pari fra i primi %s interi.\nPartendo da 0 sono %s, partendo da 1 sono %s.",
        count,
        abridged(fromZero),
        abridged(fromOne));
  }

  private static List<Integer> evens(int first, int count) {
    return IntStream.range(first, first + count).filter(number -> number % 2 == 0).boxed().toList();
  }

  private static boolean endsWith(List<Integer> values, List<Integer> tail) {
    return values.size() >= tail.size()
        && values.subList(values.size() - tail.size(), values.size()).equals(tail);
  }

  /** From 0 to N are N + 1 integers. A 0 that is set apart from the list is a prompt's. */
  private static boolean listsZeroToo(String output, List<PrintedNumber> printed, int listed) {
    int first = printed.size() - listed;
    if (first < 1 || listed < 2 || !printed.get(first - 1).is(0)) {
      return false;
    }
    String before = output.substring(printed.get(first - 1).end(), printed.get(first).start());
    String after = output.substring(printed.get(first).end(), printed.get(first + 1).start());
    return before.strip().equals(after.strip()) && before.contains("\n") == after.contains("\n");
  }

  private static String abridged(List<Integer> list) {
    List<String> words = new ArrayList<>(list.stream().map(Object::toString).toList());
    if (words.size() > 8) {
      words.subList(3, words.size() - 2).clear();
      words.add(3, "…");
    }
    return String.join(" ", words);
  }

  private static Ruling reject(String english, String italian, Object... figures) {
    return Ruling.reject(english.formatted(figures)).translated("it", italian.formatted(figures));
  }
}
