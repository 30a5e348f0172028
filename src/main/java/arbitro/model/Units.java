package arbitro.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times and sizes as users write them: {@code 2s}, {@code 500ms}, {@code 256MiB}. */
public final class Units {
  private static final Pattern QUANTITY =
      Pattern.compile("(\\d{1,12}(?:[.,]\\d{1,6})?)\\s*([a-z]*)");
  private static final Map<String, Long> MILLIS =
      Map.of(
          "ms",
          1L,
          "s",
          1000L,
          "",
          1000L,
          "m",
          60_000L,
          "min",
          60_000L,
          "h",
          3_600_000L,
          "d",
          86_400_000L);
  // Nobody who limits memory to 256MB means 244 MiB.
  private static final Map<String, Long> BYTES =
      Map.of(
          "b", 1L, "k", 1L << 10, "kb", 1L << 10, "kib", 1L << 10, "m", 1L << 20, "mb", 1L << 20,
          "mib", 1L << 20, "g", 1L << 30, "gb", 1L << 30, "gib", 1L << 30);

  private Units() {}

  /** A time; a bare number is seconds. Empty when the text is no time. */
  public static Optional<Duration> duration(String text) {
    return parse(text, MILLIS).map(Duration::ofMillis);
  }

  /** A size, which needs its unit. Empty when the text is no size. */
  public static Optional<Long> bytes(String text) {
    return parse(text, BYTES);
  }

  public static String show(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + "s";
  }

  public static String showBytes(long bytes) {
    if (bytes % Limits.MIB == 0) {
      return bytes / Limits.MIB + "MiB";
    }
    return bytes % 1024 == 0 ? bytes / 1024 + "KiB" : bytes + "B";
  }

  private static Optional<Long> parse(String text, Map<String, Long> units) {
    Matcher quantity = QUANTITY.matcher(text.strip().toLowerCase(Locale.ROOT));
    Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
    if (unit == null) {
      return Optional.empty();
    }
    BigInteger value =
        new BigDecimal(quantity.group(1).replace(',', '.'))
            .multiply(BigDecimal.valueOf(unit))
            .toBigInteger();
    return value.bitLength() < 50 ? Optional.of(value.longValue()) : Optional.empty();
  }
}
