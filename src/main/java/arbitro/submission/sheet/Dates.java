package arbitro.submission.sheet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the dates of one sheet. It never guesses whether the day or the month comes first. */
public final class Dates {
  private static final String MEND = "write it as 2027-01-15 23:59";
  private static final int MAX_LENGTH = 120;
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?:T|(?<![\\d:+]))(\\d{1,2})(?::| ?h ?)(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?(?: ?([ap])\\.? ?m\\b\\.?)?"
              + "(?: ?(Z\\b|(?:UTC|GMT) ?[+-]\\d\\d?(?::?\\d\\d)?|[+-]\\d\\d(?::?\\d\\d)?(?![\\d./-])|UTC|GMT))?");
  // Italian and Finnish spreadsheets write 14.05, which is a time only after a whole date.
  private static final Pattern DOTTED_TIME =
      Pattern.compile("(?<=\\d,? |klo )(\\d{1,2})\\.(\\d\\d)(?:\\.(\\d\\d))?$");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4}) ?[-/.年년] ?(\\d{1,2}) ?[-/.月월] ?(\\d{1,2})(?:\\.|[日일][^\\d上下午오]*)?");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4}|\\d\\d)\\.?");
  private static final Pattern SERIAL = Pattern.compile("[3-6]\\d{4}([.,]\\d{1,20})?");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern ZONE_NAME =
      Pattern.compile("\\b[A-Z]{1,3}[SDE]T\\b|\\b\\p{Alpha}{4,}/\\p{Alpha}{3,}");

  private final boolean dayFirst;
  private final boolean monthFirst;

  /** Learns the order of day and month from those of the cells that can be read only one way. */
  public Dates(Collection<Cell> cells) {
    List<Matcher> numeric =
        cells.stream()
            .map(cell -> YEAR_LAST.matcher(dayPart(tidy(cell))))
            .filter(Matcher::matches)
            .toList();
    dayFirst = numeric.stream().anyMatch(date -> number(date, 1) > 12);
    monthFirst = numeric.stream().anyMatch(date -> number(date, 3) > 12);
  }

  /** Whether the text has a year and a time of day, as every date that Moodle writes does. */
  public static boolean looksDated(String text) {
    return text.length() <= MAX_LENGTH
        && text.matches(".*\\d[:.h] ?\\d\\d.*")
        && text.matches(".*(\\b20\\d\\d|\\d/\\d\\d ).*");
  }

  public Moment read(Cell cell) {
    String text = tidy(cell);
    try {
      if (SERIAL.matcher(text).matches()) {
        return serial(cell.number().orElseThrow());
      }
      if (ZONE_NAME.matcher(dayPart(text)).find()
          && !text.toUpperCase(Locale.ROOT).contains("AUGUST")) {
        throw cell.refuse(
            "names its time zone in words: give an offset, as in 2027-01-15 23:59 +01:00");
      }
      LocalDate day = day(cell, dayPart(text));
      Matcher time = TIME.matcher(text);
      if (!time.find()) {
        return new Moment(day, Optional.empty(), Optional.empty());
      }
      Optional<ZoneId> zone =
          Optional.ofNullable(time.group(5))
              .map(name -> ZoneId.of(name.toUpperCase(Locale.ROOT).replace(" ", "")));
      return new Moment(day, Optional.of(time(time)), zone);
    } catch (DateTimeException e) {
      throw cell.refuse("is not a real date and time: " + MEND);
    }
  }

  private static String tidy(Cell cell) {
    String text = cell.text().length() > MAX_LENGTH ? "" : cell.text();
    Matcher dotted = DOTTED_TIME.matcher(text);
    return dotted.find()
        ? dotted.replaceFirst(dotted.group(3) == null ? "$1:$2" : "$1:$2:$3")
        : text;
  }

  private static String dayPart(String text) {
    return TIME.matcher(text).replaceFirst("").replaceAll("^[ ,]+|[ ,]+$", "");
  }

  private static LocalTime time(Matcher time) {
    int hour = number(time, 1);
    String half = time.group(4);
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
    }
    return LocalTime.of(hour, number(time, 2), time.group(3) == null ? 0 : number(time, 3));
  }

  private LocalDate day(Cell cell, String text) {
    Matcher yearFirst = YEAR_FIRST.matcher(text);
    if (yearFirst.matches()) {
      return LocalDate.of(number(yearFirst, 1), number(yearFirst, 2), number(yearFirst, 3));
    }
    Matcher yearLast = YEAR_LAST.matcher(text);
    if (yearLast.matches()) {
      int first = number(yearLast, 1);
      int second = number(yearLast, 3);
      int year = year(yearLast.group(4));
      return startsWithDay(cell, yearLast)
          ? LocalDate.of(year, second, first)
          : LocalDate.of(year, first, second);
    }
    List<String> numbers = DIGITS.matcher(text).results().map(found -> found.group()).toList();
    boolean dayAndYear =
        numbers.size() == 2 && numbers.stream().allMatch(number -> number.length() <= 4);
    OptionalInt month = dayAndYear ? MonthNames.in(text) : OptionalInt.empty();
    if (month.isEmpty()) {
      throw cell.refuse("is not a date that can be read: " + MEND);
    }
    int year = numbers.get(0).length() == 4 ? 0 : 1;
    return LocalDate.of(
        year(numbers.get(year)), month.getAsInt(), Integer.parseInt(numbers.get(1 - year)));
  }

  private boolean startsWithDay(Cell cell, Matcher date) {
    int first = number(date, 1);
    int second = number(date, 3);
    if (first == second || first > 12 || second > 12) {
      return second <= 12;
    }
    if (dayFirst != monthFirst) {
      return dayFirst;
    }
    // No country writes the month first with dots.
    if (date.group(2).equals(".") && !monthFirst) {
      return true;
    }
    throw cell.refuse("is ambiguous, since the day or the month could come first: " + MEND);
  }

  /** What a spreadsheet saves when a date's cell has lost its format: days since 1899-12-30. */
  private static Moment serial(BigDecimal days) {
    long seconds =
        days.multiply(BigDecimal.valueOf(86_400)).setScale(0, RoundingMode.HALF_UP).longValue();
    LocalDateTime when = LocalDate.of(1899, 12, 30).atStartOfDay().plusSeconds(seconds);
    return new Moment(
        when.toLocalDate(),
        days.scale() > 0 ? Optional.of(when.toLocalTime()) : Optional.empty(),
        Optional.empty());
  }

  private static int year(String digits) {
    return Integer.parseInt(digits) + (digits.length() <= 2 ? 2000 : 0);
  }

  private static int number(Matcher match, int group) {
    return Integer.parseInt(match.group(group));
  }
}
