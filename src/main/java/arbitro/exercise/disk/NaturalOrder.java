package arbitro.exercise.disk;

import java.math.BigInteger;

/** Orders names as people count: {@code 2} before {@code 10}, whatever the letter case. */
public final class NaturalOrder {
  private NaturalOrder() {}

  /** Zero only for equal names. */
  public static int compare(String a, String b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int endA = endOfDigits(a, i);
      int endB = endOfDigits(b, j);
      boolean numbers = endA > i && endB > j;
      int order =
          numbers
              ? new BigInteger(a.substring(i, endA)).compareTo(new BigInteger(b.substring(j, endB)))
              : Character.compare(
                  Character.toLowerCase(a.charAt(i)), Character.toLowerCase(b.charAt(j)));
      if (order != 0) {
        return order;
      }
      i = numbers ? endA : i + 1;
      j = numbers ? endB : j + 1;
    }
    int rest = Integer.compare(a.length() - i, b.length() - j);
    return rest != 0 ? rest : a.compareTo(b);
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }
}
