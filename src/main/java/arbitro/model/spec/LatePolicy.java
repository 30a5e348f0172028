package arbitro.model.spec;

import arbitro.model.Fraction;
import java.time.Duration;
import java.time.ZonedDateTime;

/**
 * The price of lateness.
 *
 * @param deadline its zone is also the zone of roster times that name none
 * @param grace work this late is still on time
 * @param perDay taken for each day begun after the deadline
 * @param cap the most that can be taken
 */
public record LatePolicy(ZonedDateTime deadline, Duration grace, Amount perDay, Amount cap) {
  /** Points, or when {@code percent} a percentage of the exercise's maximum. */
  public record Amount(Fraction value, boolean percent) {
    Fraction points(Fraction max) {
      return percent ? value.times(max).dividedBy(Fraction.of(100)) : value;
    }
  }

  public Fraction penalty(int daysLate, Fraction max) {
    return perDay.points(max).times(Fraction.of(daysLate)).min(cap.points(max));
  }
}
