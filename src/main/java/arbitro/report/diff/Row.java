package arbitro.report.diff;

/** An expected line beside the line that the program printed in its place. */
public record Row(Line expected, Line actual, boolean differs) {
  /** Whether both sides have a line. */
  public boolean paired() {
    return expected.present() && actual.present();
  }
}
