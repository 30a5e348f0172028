import java.util.List;
import java.util.stream.IntStream;

/** Four digits: a secret or a guess. */
record Code(String digits) {
  static final int LENGTH = 4;

  /** From 0000 to 9999. */
  static final List<Code> ALL =
      IntStream.range(10_000, 20_000)
          .mapToObj(number -> new Code(Integer.toString(number).substring(1)))
          .toList();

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
    int different = 0;
    for (int place = 0; place < LENGTH; place++) {
      different += digits.indexOf(at(place)) == place ? 1 : 0;
    }
    return different;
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
