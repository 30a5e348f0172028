package arbitro.submission.sheet;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

/**
 * A date as it was written.
 *
 * @param time absent when only the day was given
 * @param zone absent when none was given
 */
public record Moment(LocalDate day, Optional<LocalTime> time, Optional<ZoneId> zone) {
  /** The instant, with what was not written filled in. */
  public Instant at(LocalTime defaultTime, ZoneId defaultZone) {
    return day.atTime(time.orElse(defaultTime)).atZone(zone.orElse(defaultZone)).toInstant();
  }
}
