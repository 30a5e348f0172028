package arbitro.report.view;

import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The scores of a class in a few figures.
 *
 * @param scores of the students who have one, in rising order
 */
public record Statistics(List<BigDecimal> scores, Map<Status, Integer> statuses) {
  public static Statistics of(Results results) {
    List<BigDecimal> scores = new ArrayList<>();
    Map<Status, Integer> statuses = new EnumMap<>(Status.class);
    for (StudentResult row : results.students()) {
      row.grade().ifPresent(grade -> scores.add(grade.score()));
      statuses.merge(row.status(), 1, Integer::sum);
    }
    Collections.sort(scores);
    return new Statistics(scores, statuses);
  }

  /** Needs at least one score. */
  public BigDecimal mean() {
    return meanOf(scores);
  }

  /** Needs at least one score. */
  public BigDecimal median() {
    return meanOf(scores.subList((scores.size() - 1) / 2, scores.size() / 2 + 1));
  }

  /** How many scores reach {@code mark}. */
  public long atLeast(BigDecimal mark) {
    return scores.stream().filter(score -> score.compareTo(mark) >= 0).count();
  }

  private static BigDecimal meanOf(List<BigDecimal> values) {
    BigDecimal sum = values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return sum.divide(BigDecimal.valueOf(values.size()), 2, RoundingMode.HALF_UP);
  }
}
