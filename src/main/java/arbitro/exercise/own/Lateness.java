package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.Fraction;
import arbitro.model.Units;
import arbitro.model.spec.LatePolicy;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code late}. */
final class Lateness {
  private static final Pattern DEADLINE =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)[Tt ] *(\\d\\d?)(:\\d\\d(?::\\d\\d)?) *(Z|[-+]\\d\\d(?::?\\d\\d)?)?");
  private static final String DEADLINE_FORM = "a date and a time, written like 2027-01-15 23:59";
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,7}(?:\\.\\d{1,6})?) *(%?)");
  private static final Fraction HUNDRED = Fraction.of(100);

  private Lateness() {}

  static LatePolicy read(Node late) {
    return new LatePolicy(
        deadline(late),
        late.get("grace").map(Lateness::grace).orElse(Duration.ZERO),
        amount(late.require("per-day")),
        late.get("cap").map(Lateness::amount).orElse(new LatePolicy.Amount(HUNDRED, true)));
  }

  private static ZonedDateTime deadline(Node late) {
    Node node = late.require("deadline");
    Matcher parts = DEADLINE.matcher(node.text().replace('/', '-'));
    if (!parts.matches()) {
      throw node.mustBe(DEADLINE_FORM);
    }
    Optional<ZoneId> zone = late.get("zone").map(Lateness::zone);
    try {
      String hour = (parts.group(2).length() == 1 ? "0" : "") + parts.group(2);
      LocalDateTime time = LocalDateTime.parse(parts.group(1) + "T" + hour + parts.group(3));
      if (parts.group(4) != null) {
        ZonedDateTime exact = time.atZone(ZoneOffset.of(parts.group(4)));
        return zone.map(exact::withZoneSameInstant).orElse(exact);
      }
      ZoneId local =
          zone.orElseThrow(
              () ->
                  node.error(
                      "the deadline has no time zone. Add one, such as \"zone: Europe/Rome\"."));
      if (local.getRules().getValidOffsets(time).size() != 1) {
        throw node.error(
            "clocks change at that time in "
                + local
                + ". Choose another time, or add its offset, such as +01:00.");
      }
      return time.atZone(local);
    } catch (DateTimeException e) {
      throw node.mustBe(DEADLINE_FORM);
    }
  }

  private static ZoneId zone(Node node) {
    try {
      return ZoneId.of(node.text());
    } catch (DateTimeException e) {
      throw node.mustBe(
          "a time zone, such as "
              + Spelling.nearest(node.text(), new TreeSet<>(ZoneId.getAvailableZoneIds()))
                  .orElse("Europe/Rome"));
    }
  }

  /** A bare 15 would be seconds, which nobody means by it. */
  private static Duration grace(Node node) {
    return Units.duration(node.text())
        .filter(time -> time.isZero() || !node.isNumber())
        .orElseThrow(() -> node.mustBe("a time with its unit, such as 15m or 2h"));
  }

  private static LatePolicy.Amount amount(Node node) {
    Matcher parts = AMOUNT.matcher(node.text());
    if (parts.matches()) {
      LatePolicy.Amount amount =
          new LatePolicy.Amount(
              Fraction.of(new BigDecimal(parts.group(1))), !parts.group(2).isEmpty());
      if (!amount.percent() || amount.value().compareTo(HUNDRED) <= 0) {
        return amount;
      }
    }
    throw node.mustBe("points, such as 1.5, or a percentage up to 100%");
  }
}
