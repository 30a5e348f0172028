package arbitro.submission.roster;

import arbitro.model.spec.LatePolicy;
import arbitro.submission.sheet.Cell;
import arbitro.submission.sheet.Dates;
import arbitro.submission.sheet.Moment;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Applies a late policy to the times and extensions of a roster. */
public final class Deadlines {
  private static final Pattern NOTHING = Pattern.compile("(?i)|-+|–|—|n/?a|#n/a|none|no|null");
  private static final Pattern LENGTH =
      Pattern.compile(
          "(?i)\\+?(\\d{1,4}(?:[.,]\\d{1,4})?) ?(|d|days?|giorn[oi]|gg|w|weeks?|h|hours?|or[ae]|m|min|minutes?|minut[oi])");
  private static final int SECONDS_A_DAY = 86_400;
  private static final int YEARS_IN_REACH = 10;

  private final LatePolicy policy;
  private final ZoneId zone;
  private final Dates dates;

  public Deadlines(LatePolicy policy, List<Enrolment> roster) {
    this.policy = policy;
    this.zone = policy.deadline().getZone();
    this.dates =
        new Dates(
            roster.stream().flatMap(row -> Stream.of(row.submitted(), row.extension())).toList());
  }

  /** Whether the cell says anything: sheets have many ways to write "nothing". */
  public static boolean isGiven(Cell cell) {
    return !NOTHING.matcher(cell.text()).matches();
  }

  /** Empty when the roster does not say when the work came in. */
  public Optional<Lateness> of(Enrolment student) {
    ZonedDateTime due = due(student.extension());
    Cell cell = student.submitted();
    if (!isGiven(cell)) {
      return Optional.empty();
    }
    Moment moment = moment(cell);
    Instant latest = moment.at(LocalTime.of(23, 59), zone);
    if (daysBegun(due, latest) != daysBegun(due, moment.at(LocalTime.of(0, 0, 1), zone))) {
      throw cell.refuse(
          "has no time of day, on which its lateness depends: write it as 2027-01-15 23:59");
    }
    if (!latest.isAfter(due.toInstant().plus(policy.grace()))) {
      return Optional.of(Lateness.NONE);
    }
    int days = daysBegun(due, latest);
    return Optional.of(
        Lateness.flagged(
            days,
            "handed in " + cell.text() + ", " + days + (days == 1 ? " day" : " days") + " late"));
  }

  /** An extension never brings the deadline forward. */
  private ZonedDateTime due(Cell extension) {
    ZonedDateTime deadline = policy.deadline();
    if (!isGiven(extension)) {
      return deadline;
    }
    Matcher length = LENGTH.matcher(extension.text());
    if (length.matches()) {
      long seconds =
          (long) (Double.parseDouble(length.group(1).replace(',', '.')) * seconds(length.group(2)));
      // Whole days keep the deadline's time of day across a change of the clocks.
      return deadline.plusDays(seconds / SECONDS_A_DAY).plusSeconds(seconds % SECONDS_A_DAY);
    }
    if (!extension.text().matches("\\d{5}.*|(.*\\d\\D+\\d.*\\d.*)")) {
      throw extension.refuse(
          "is not an extension: write a length such as 2d or 36h, or the new deadline");
    }
    ZonedDateTime until = moment(extension).at(LocalTime.MAX, zone).atZone(zone);
    return until.isAfter(deadline) ? until : deadline;
  }

  private Moment moment(Cell cell) {
    Moment moment = dates.read(cell);
    if (Math.abs(moment.day().getYear() - policy.deadline().getYear()) > YEARS_IN_REACH) {
      throw cell.refuse(
          "reads as " + moment.day() + ", years from the deadline: write it as 2027-01-15 23:59");
    }
    return moment;
  }

  private static int seconds(String unit) {
    return switch ((unit + "d").toLowerCase(Locale.ROOT).charAt(0)) {
      case 'w' -> 7 * SECONDS_A_DAY;
      case 'h', 'o' -> 3600;
      case 'm' -> 60;
      default -> SECONDS_A_DAY;
    };
  }

  private int daysBegun(ZonedDateTime due, Instant submitted) {
    if (!submitted.isAfter(due.toInstant())) {
      return 0;
    }
    return (int) ChronoUnit.DAYS.between(due, submitted.minusNanos(1).atZone(zone)) + 1;
  }
}
