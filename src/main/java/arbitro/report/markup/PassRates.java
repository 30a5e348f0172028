package arbitro.report.markup;

import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import arbitro.report.view.Wording;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** How the class did on each test. */
final class PassRates {
  private static final int HARDEST = 6;

  private final Map<String, Map<Verdict, Integer>> counts = new HashMap<>();
  private final Wording words;

  PassRates(Results results, Wording words) {
    this.words = words;
    for (StudentResult row : results.students()) {
      for (TestResult result : row.tests()) {
        countsOf(result.test()).merge(result.verdict(), 1, Integer::sum);
      }
    }
  }

  /** Whether anyone got this verdict on any test. */
  boolean occurs(Verdict verdict) {
    return counts.values().stream().anyMatch(count -> count.containsKey(verdict));
  }

  /** The few tests that the smallest share of the class passes. */
  List<Fields> hardest(List<TestSummary> tests) {
    return tests.stream()
        .filter(test -> passed(test) < judged(test))
        .sorted(Comparator.comparingInt(this::share))
        .limit(HARDEST)
        .map(this::of)
        .toList();
  }

  Fields of(TestSummary test) {
    Map<Verdict, Integer> count = countsOf(test.id());
    int judged = judged(test);
    int share = share(test);
    StringJoiner otherwise = new StringJoiner(", ");
    for (Verdict verdict : Verdict.values()) {
      if (verdict != Verdict.ACCEPTED && count.containsKey(verdict)) {
        otherwise.add(count.get(verdict) + " " + words.verdict(verdict));
      }
    }
    String prefix = test.group() + "/";
    return new Fields()
        .with("id", test.id())
        .with(
            "short",
            test.id().startsWith(prefix) ? test.id().substring(prefix.length()) : test.id())
        .with("hidden", !test.visible())
        .with("rate", judged == 0 ? "" : share + "%")
        .with("share", share)
        .with("passed", passed(test) + " of " + judged)
        .with("otherwise", otherwise.toString());
  }

  private int passed(TestSummary test) {
    return countsOf(test.id()).getOrDefault(Verdict.ACCEPTED, 0);
  }

  /** A judge error says nothing about the program, so it doesn't count. */
  private int judged(TestSummary test) {
    Map<Verdict, Integer> count = countsOf(test.id());
    return count.values().stream().mapToInt(Integer::intValue).sum()
        - count.getOrDefault(Verdict.JUDGE_ERROR, 0);
  }

  /** In percent, rounded down: 100 means everyone. */
  private int share(TestSummary test) {
    return 100 * passed(test) / Math.max(1, judged(test));
  }

  private Map<Verdict, Integer> countsOf(String test) {
    return counts.computeIfAbsent(test, id -> new EnumMap<>(Verdict.class));
  }
}
