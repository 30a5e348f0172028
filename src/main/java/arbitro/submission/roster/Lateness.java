package arbitro.submission.roster;

import arbitro.model.cohort.Flag;
import arbitro.model.spec.LatePolicy;
import java.util.Optional;

/**
 * How late one student is.
 *
 * @param days days begun after the student's own deadline
 */
public record Lateness(int days, Optional<Flag> flag) {
  public static final Lateness NONE = new Lateness(0, Optional.empty());

  /** Canvas marks an upload as late without saying when it came. */
  public static Lateness marked(Optional<LatePolicy> policy, boolean extended) {
    String detail = "Canvas marks it late, but gives no time";
    if (policy.isEmpty()) {
      return flagged(0, detail);
    }
    String mend = ": add a \"submitted\" column to the roster for the exact penalty";
    boolean surelyLate = !extended && policy.get().grace().isZero();
    return surelyLate
        ? flagged(1, detail + ", so it counts as one day" + mend)
        : flagged(
            0,
            detail
                + ", and it may be within the grace or the extension, so it costs nothing"
                + mend);
  }

  static Lateness flagged(int days, String detail) {
    return new Lateness(days, Optional.of(new Flag(Flag.LATE, detail)));
  }
}
