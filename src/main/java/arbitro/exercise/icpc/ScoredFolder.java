package arbitro.exercise.icpc;

import arbitro.model.Fraction;
import arbitro.model.spec.Worth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder whose tests, at any depth, become one group.
 *
 * @param scoreOutOf what a validator's {@code score.txt} counts as full credit; zero to ignore it
 */
record ScoredFolder(DataFolder folder, Worth worth, Fraction scoreOutOf) {
  static ScoredFolder allOrNothing(DataFolder folder, Fraction points) {
    return of(folder, points, Worth.Scoring.ALL_OR_NOTHING, false);
  }

  /** With {@code validatorScores}, a test's full credit is the most that it can give the group. */
  static ScoredFolder of(
      DataFolder folder, Fraction points, Worth.Scoring scoring, boolean validatorScores) {
    Fraction each =
        scoring == Worth.Scoring.PER_TEST ? points.dividedBy(Fraction.of(folder.size())) : points;
    return new ScoredFolder(
        folder,
        new Worth(Optional.of(points), scoring, false, List.of()),
        validatorScores ? each : Fraction.ZERO);
  }

  ScoredFolder asGate() {
    return new ScoredFolder(
        folder, new Worth(worth.points(), worth.scoring(), true, worth.needs()), scoreOutOf);
  }

  ScoredFolder needing(List<String> groups) {
    List<String> needs = Stream.concat(worth.needs().stream(), groups.stream()).distinct().toList();
    return new ScoredFolder(
        folder, new Worth(worth.points(), worth.scoring(), worth.gate(), needs), scoreOutOf);
  }
}
