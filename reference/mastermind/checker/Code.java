import java.util.List;
import java.util.stream.IntStream;

/**
 * Four digits: a secret or a guess.
 *
 * @param held a bit for each digit that occurs, since every answer is tried on thousands of codes
 */
record Code(String digits, int held) {
  static final int LENGTH = 4;

  /** From 0000 to 9999. */
  static final List<Code> ALL =
      IntStream.range(10_000, 20_000)
          .mapToObj(number -> new Code(Integer.toString(number).substring(1)))
          .toList();

  Code(String digits) {
    this(
        digits,
        digits.chars().map(digit -> 1 << (digit - '0')).reduce(0, (some, more) -> some | more));
  }

  boolean holds(char digit) {
    return (held & (1 << (digit - '0'))) != 0;
  }

  char at(int place) {
    return digits.charAt(place);
  }

  /** How many times the digit occurs. */
  int count(char digit) {
    int count = 0;
    for (int place = 0; place < LENGTH; place++) {
      count += at(place) == digit ? 1 : 0;
    }
    return count;
  }

  int differentDigits() {
    return Integer.bitCount(held);
  }

  boolean repeatsADigit() {
    return differentDigits() < LENGTH;
  }

  boolean startsWithZero() {
    return at(0) == '0';
  }

  @Override
  public String toString() {
    return digits;
  }
}
