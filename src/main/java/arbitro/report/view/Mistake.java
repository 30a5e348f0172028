package arbitro.report.view;

import arbitro.model.Verdict;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Feedback;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Students whose programs go wrong in the same way, on one test or on several.
 *
 * @param rows their places among the results' students, from 0
 * @param tests the ids of the tests on which exactly these students behave alike
 * @param number the place of the first of those tests in the exercise, from 1
 * @param example the first student's result on that test
 */
public record Mistake(List<Integer> rows, List<String> tests, int number, TestResult example) {
  private record Alike(TestResult example, List<Integer> rows) {}

  /** Every such group, the largest first. */
  public static List<Mistake> in(Results results) {
    Map<String, Map<String, Alike>> byTest = byTestAndBehaviour(results.students());
    Map<List<Integer>, Mistake> byMembers = new LinkedHashMap<>();
    List<TestSummary> tests = results.exercise().tests();
    for (int i = 0; i < tests.size(); i++) {
      int number = i + 1;
      for (Alike alike : byTest.getOrDefault(tests.get(i).id(), Map.of()).values()) {
        byMembers
            .computeIfAbsent(
                alike.rows(), rows -> new Mistake(rows, new ArrayList<>(), number, alike.example()))
            .tests()
            .add(tests.get(i).id());
      }
    }
    List<Mistake> mistakes = new ArrayList<>(byMembers.values());
    mistakes.sort(
        Comparator.<Mistake>comparingInt(mistake -> -mistake.rows().size())
            .thenComparingInt(mistake -> -mistake.tests().size()));
    return mistakes;
  }

  private static Map<String, Map<String, Alike>> byTestAndBehaviour(List<StudentResult> students) {
    Map<String, Map<String, Alike>> byTest = new HashMap<>();
    for (int i = 0; i < students.size(); i++) {
      for (TestResult result : students.get(i).tests()) {
        Verdict verdict = result.verdict();
        if (verdict != Verdict.ACCEPTED
            && verdict != Verdict.SKIPPED
            && verdict != Verdict.JUDGE_ERROR) {
          String behaviour =
              verdict.name() + " " + result.feedback().map(Feedback::behaviour).orElse("");
          byTest
              .computeIfAbsent(result.test(), id -> new LinkedHashMap<>())
              .computeIfAbsent(behaviour, key -> new Alike(result, new ArrayList<>()))
              .rows()
              .add(i);
        }
      }
    }
    return byTest;
  }
}
