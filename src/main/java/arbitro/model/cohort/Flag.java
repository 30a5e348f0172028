package arbitro.model.cohort;

/**
 * Something that a human should look at. It never changes a score.
 *
 * @param name as in {@code grades.csv}, such as {@code several-mains}
 * @param detail a sentence for the instructor
 */
public record Flag(String name, String detail) {
  public static final String LATE = "late";
}
