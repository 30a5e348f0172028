package arbitro.report.view;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Points as every report prints them. */
public final class Points {
  private Points() {}

  /** With two decimals, such as {@code 7.50}. */
  public static String show(BigDecimal points) {
    return points.setScale(2, RoundingMode.HALF_UP).toPlainString();
  }

  /** With its sign, such as {@code +1.00}. */
  public static String signed(BigDecimal points) {
    return (points.signum() < 0 ? "" : "+") + show(points);
  }

  /** Such as {@code 7.50 / 10.00}. */
  public static String outOf(BigDecimal points, BigDecimal max) {
    return show(points) + " / " + show(max);
  }
}
