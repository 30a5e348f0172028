package arbitro.model.cohort;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A sheet exported by an LMS, kept so that it can go back with grades in it. */
public sealed interface LmsSheet {
  /** The id of a row's student, and its cells, one for each column. */
  record Row(String student, List<String> cells) {}

  /**
   * Moodle's grading worksheet. Columns count from 0.
   *
   * @param comments absent when the assignment takes no feedback comments
   * @param folders by student id, the folder from which Moodle takes that student's feedback files
   */
  record Moodle(
      List<String> header,
      List<Row> rows,
      int grade,
      BigDecimal max,
      OptionalInt comments,
      Map<String, String> folders)
      implements LmsSheet {}

  /**
   * Canvas's gradebook export.
   *
   * @param identity the headers of the first columns, which say who a row is. The assignments'
   *     follow
   */
  record Canvas(List<String> identity, List<Row> rows, List<Assignment> assignments)
      implements LmsSheet {}

  /**
   * A column of Canvas's gradebook.
   *
   * @param header the name and then Canvas's id, as in {@code Lab 1 (5678)}
   * @param max absent when the export gives none, or zero
   */
  record Assignment(int column, String header, String name, Optional<BigDecimal> max) {}
}
