import arbitro.api.Checker;
import arbitro.api.PrintedNumber;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.List;

/** The last number printed must be the sum, unless the numbers don't fit the array. */
public class SumChecker implements Checker {
  private static final int CAPACITY = 100;

  @Override
  public Ruling check(TestData test, List<String> outputs) {
    List<Long> input =
        PrintedNumber.in(test.input()).stream().map(number -> number.value().longValue()).toList();
    List<Long> numbers = input.subList(1, input.size());
    List<PrintedNumber> printed = PrintedNumber.in(outputs.get(0));
    if (input.get(0) > CAPACITY) {
      return refusal(numbers, printed);
    }
    long sum = sum(numbers);
    if (printed.isEmpty()) {
      return reject(
          "The sum is %s, but the program printed no number.",
          "La somma è %s, ma il programma non ha stampato nessun numero.", sum);
    }
    PrintedNumber last = printed.get(printed.size() - 1);
    return last.is(sum)
        ? Ruling.accept()
        : reject(
            "The sum is %s, but the last number printed is %s.",
            "La somma è %s, ma l'ultimo numero stampato è %s.", sum, last);
  }

  /**
   * The first of the numbers is small, so a program that asks again takes it for a new N, and ends
   * with a short sum. The others are so large that no message holds a sum of nearly all of them.
   */
  private static Ruling refusal(List<Long> numbers, List<PrintedNumber> printed) {
    long tooMuch = sum(numbers.subList(0, CAPACITY / 2));
    long all = sum(numbers);
    for (PrintedNumber number : printed) {
      long value = number.value().longValue();
      if (value >= tooMuch && value <= all) {
        return reject(
            "%s numbers don't fit an array of %s, but the program printed the sum %s.",
            "%s numeri non stanno in un vettore di %s, ma il programma ha stampato la somma %s.",
            numbers.size(),
            CAPACITY,
            number);
      }
    }
    return Ruling.accept();
  }

  private static long sum(List<Long> numbers) {
    return numbers.stream().mapToLong(Long::longValue).sum();
  }

  private static Ruling reject(String english, String italian, Object... figures) {
    return Ruling.reject(english.formatted(figures)).translated("it", italian.formatted(figures));
  }
}
