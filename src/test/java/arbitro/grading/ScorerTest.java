package arbitro.grading;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.judge.Finding;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.Limits;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.cohort.Adjustment;
import arbitro.model.result.Grade;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Authoring;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Policy;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.Variant;
import arbitro.model.spec.Worth;
import arbitro.model.spec.Worth.Scoring;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ScorerTest {
  private static final Finding WRONG =
      Finding.failed(Verdict.WRONG_ANSWER, Message.literal("wrong"));

  @Test
  void thirdsAreAddedExactlyAndRoundedOnce() {
    Exercise exercise = exercise(group("a", 1, 3), group("b", 1, 3), group("c", 1, 3));
    Grade grade = grade(exercise, "c", test -> test.endsWith("/0"));
    assertThat(grade.score()).isEqualTo("1.00");
    assertThat(grade.groups()).containsEntry("a", new BigDecimal("0.33"));
  }

  @Test
  void aHalfRoundsUp() {
    assertThat(grade(exercise(group("a", 1, 8)), "c", test -> test.endsWith("/0")).score())
        .isEqualTo("0.13");
  }

  @Test
  void aGroupOfAnotherLanguageIsBlankAndTheRestAreRescaled() {
    Group onlyC =
        new Group(
            "c-only",
            group("c-only", 10, 1).worth(),
            List.of("c"),
            0,
            group("c-only", 10, 1).cases(),
            List.of());
    Grade grade = grade(exercise(group("a", 20, 2), onlyC), "java", "a/0"::equals);
    assertThat(grade.groups()).isEqualTo(Map.of("a", new BigDecimal("15.00")));
    assertThat(grade.percent()).isEqualTo("50.00");
  }

  @Test
  void aFailedGateZeroesTheScoreAndKeepsTheColumns() {
    Exercise exercise =
        exercise(
            group("core", 2, new Worth(Optional.empty(), Scoring.PER_TEST, true, List.of())),
            group("more", 5, 1));
    Grade grade = grade(exercise, "c", test -> !test.equals("core/1"));
    assertThat(grade.score()).isEqualTo("0.00");
    assertThat(grade.groups())
        .isEqualTo(Map.of("core", new BigDecimal("1.00"), "more", new BigDecimal("5.00")));
  }

  @Test
  void needsReachThroughAChain() {
    Exercise exercise =
        exercise(group("a", 2, 2), group("b", 1, needing("a")), group("c", 1, needing("b")));
    assertThat(grade(exercise, "c", test -> !test.equals("a/0")).score()).isEqualTo("1.00");
  }

  @Property(seed = "1", tries = 300)
  void passingOneMoreTestNeverLowersAScore(
      @ForAll @Size(9) List<Boolean> passes,
      @ForAll @IntRange(max = 8) int more,
      @ForAll Scoring scoring,
      @ForAll boolean gate) {
    Exercise exercise =
        exercise(
            group("a", 7, 3),
            group("b", 3, new Worth(Optional.of(Fraction.of(11)), scoring, gate, List.of())),
            group("c", 3, needing("a")));
    List<String> ids = exercise.cases().stream().map(Case::id).toList();
    BigDecimal before = grade(exercise, "c", test -> passes.get(ids.indexOf(test))).score();
    BigDecimal after =
        grade(exercise, "c", test -> passes.get(ids.indexOf(test)) || ids.indexOf(test) == more)
            .score();
    assertThat(before).isBetween(BigDecimal.ZERO, after);
    assertThat(after).isLessThanOrEqualTo(grade(exercise, "c", test -> true).score());
    assertThat(grade(exercise, "c", test -> true).score()).isEqualTo("21.00");
  }

  @Property(seed = "2", tries = 200)
  void anAdjustmentMovesTheScoreButNotBelowZero(
      @ForAll @IntRange(min = -2000, max = 2000) int hundredths) {
    Exercise exercise = exercise(group("a", 10, 1));
    Scorer scorer = scorer(exercise, "c", test -> true);
    Grade grade =
        scorer.grade(
            scorer.best(), 0, List.of(new Adjustment(BigDecimal.valueOf(hundredths, 2), "why")));
    assertThat(grade.score()).isEqualTo(BigDecimal.valueOf(Math.max(0, 1000 + hundredths), 2));
  }

  @Property(seed = "3", tries = 300)
  void timeLimitsSkipTheSameTestsInWhateverOrderTheyArrive(
      @ForAll @Size(max = 12) List<Boolean> timedOut, @ForAll Random random) {
    List<Integer> arrivals =
        new ArrayList<>(IntStream.range(0, timedOut.size()).filter(timedOut::get).boxed().toList());
    Collections.shuffle(arrivals, random);
    Timeouts timeouts = new Timeouts(3);
    arrivals.forEach(timeouts::add);
    int first = Collections.indexOfSubList(timedOut, List.of(true, true, true));
    for (int index = 0; index < timedOut.size(); index++) {
      assertThat(timeouts.skips(index)).isEqualTo(first >= 0 && index >= first + 3);
    }
  }

  private static Grade grade(Exercise exercise, String language, Predicate<String> passes) {
    Scorer scorer = scorer(exercise, language, passes);
    return scorer.grade(scorer.best(), 0, List.of());
  }

  private static Scorer scorer(Exercise exercise, String language, Predicate<String> passes) {
    return new Scorer(
        exercise,
        language,
        new Findings(
            exercise.cases().stream()
                .collect(
                    Collectors.toMap(
                        Case::id,
                        test -> Map.of("", passes.test(test.id()) ? Finding.ACCEPTED : WRONG)))));
  }

  private static Worth needing(String group) {
    return new Worth(Optional.empty(), Scoring.PER_TEST, false, List.of(group));
  }

  private static Group group(String name, int points, int tests) {
    return group(
        name,
        tests,
        new Worth(Optional.of(Fraction.of(points)), Scoring.PER_TEST, false, List.of()));
  }

  private static Group group(String name, int tests, Worth worth) {
    RunSpec run = RunSpec.of(Blob.EMPTY, List.of(), FileTree.EMPTY, Limits.DEFAULT);
    return new Group(
        name,
        worth,
        List.of(),
        0,
        IntStream.range(0, tests)
            .mapToObj(
                i ->
                    new Case(
                        name + "/" + i,
                        "",
                        true,
                        BuildSpec.PLAIN,
                        run,
                        Comparison.of(Comparison.Mode.LINES),
                        Map.of(),
                        Optional.empty()))
            .toList(),
        List.of());
  }

  private static Exercise exercise(Group... groups) {
    return new Exercise(
        "e",
        "e",
        Path.of("e"),
        List.of(),
        Map.of(),
        List.of(groups),
        List.of(Variant.only(Optional.empty())),
        Authoring.NONE,
        Advice.NONE,
        Policy.DEFAULT);
  }
}
