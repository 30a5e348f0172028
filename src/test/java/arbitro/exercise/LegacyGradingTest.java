package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Worth;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the flattened groups to the default grader, worked out here straight from its definition.
 */
class LegacyGradingTest {
  private static final List<String> TESTS =
      List.of("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");
  private static final Map<String, List<String>> TREE =
      Map.of(
          "",
          List.of("sample", "secret"),
          "sample",
          TESTS.subList(0, 1),
          "secret",
          List.of("secret/a", "secret/b"),
          "secret/a",
          TESTS.subList(1, 3),
          "secret/b",
          TESTS.subList(3, 5));

  private record Setup(String verdict, String score, boolean breaks, int acceptScore) {}

  private record Graded(boolean accepted, Fraction score) {}

  @Test
  void aPackageIsRefusedOrScoresEveryResultAsTheDefaultGraderWould(@TempDir Path folder) {
    Draft draft = new Draft(folder).with("problem.yaml", "type: scoring");
    TESTS.forEach(test -> draft.with("data/" + test + ".in", "").with("data/" + test + ".ans", ""));
    Random random = new Random(1);
    int loaded = 0;
    for (int trial = 0; trial < 150; trial++) {
      Map<String, Setup> setups = new TreeMap<>();
      new TreeSet<>(TREE.keySet()).forEach(name -> setups.put(name, write(draft, name, random)));
      Exercise exercise;
      try {
        exercise = draft.load();
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("does not support");
        continue;
      }
      loaded++;
      for (int bits = 0; bits < 1 << TESTS.size(); bits++) {
        int mask = bits;
        List<String> passed =
            TESTS.stream().filter(test -> (mask >> TESTS.indexOf(test) & 1) == 1).toList();
        assertThat(byGroups(exercise, passed))
            .as("%s passing %s", setups, passed)
            .isEqualTo(byDefinition("", setups, passed).score());
      }
    }
    assertThat(loaded).isGreaterThan(10);
  }

  private static Setup write(Draft draft, String name, Random random) {
    Setup setup =
        new Setup(
            List.of("worst_error", "always_accept", "accept_if_any_accepted")
                .get(random.nextInt(3)),
            List.of("sum", "sum", "sum", "sum", "min", "avg", "max").get(random.nextInt(7)),
            random.nextBoolean(),
            random.nextInt(4));
    draft.with(
        Path.of("data", name, "testdata.yaml").toString().replace('\\', '/'),
        "{grader_flags: "
            + setup.verdict()
            + " "
            + setup.score()
            + ", on_reject: "
            + (setup.breaks() ? "break" : "continue")
            + ", accept_score: "
            + setup.acceptScore()
            + "}");
    return setup;
  }

  private static Graded byDefinition(String name, Map<String, Setup> setups, List<String> passed) {
    Setup setup = setups.get(name);
    List<Graded> parts = new ArrayList<>();
    for (String part : TREE.get(name)) {
      Graded graded =
          TREE.containsKey(part)
              ? byDefinition(part, setups, passed)
              : new Graded(
                  passed.contains(part),
                  Fraction.of(passed.contains(part) ? setup.acceptScore() : 0));
      parts.add(graded);
      if (setup.breaks() && !graded.accepted()) {
        break;
      }
    }
    boolean accepted =
        switch (setup.verdict()) {
          case "always_accept" -> true;
          case "worst_error" -> parts.stream().allMatch(Graded::accepted);
          default -> parts.stream().anyMatch(Graded::accepted);
        };
    List<Fraction> scores = parts.stream().map(Graded::score).toList();
    Fraction sum = scores.stream().reduce(Fraction.ZERO, Fraction::plus);
    Map<String, Fraction> byMode =
        Map.of(
            "sum",
            sum,
            "avg",
            sum.dividedBy(Fraction.of(scores.size())),
            "min",
            Collections.min(scores),
            "max",
            Collections.max(scores));
    return new Graded(accepted, accepted ? byMode.get(setup.score()) : Fraction.ZERO);
  }

  private static Fraction byGroups(Exercise exercise, List<String> passed) {
    Set<String> whole = new HashSet<>();
    Fraction total = Fraction.ZERO;
    for (Group group : exercise.groups()) {
      long count =
          whole.containsAll(group.worth().needs())
              ? group.cases().stream().map(Case::id).filter(passed::contains).count()
              : 0;
      if (count == group.cases().size()) {
        whole.add(group.name());
      } else if (group.worth().gate()) {
        return Fraction.ZERO;
      }
      if (whole.contains(group.name()) || group.worth().scoring() == Worth.Scoring.PER_TEST) {
        total =
            total.plus(
                group
                    .points()
                    .times(Fraction.of(count))
                    .dividedBy(Fraction.of(group.cases().size())));
      }
    }
    return total;
  }
}
