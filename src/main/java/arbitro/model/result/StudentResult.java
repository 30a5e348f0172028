package arbitro.model.result;

import arbitro.model.cohort.Flag;
import arbitro.model.cohort.Student;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One student on one exercise.
 *
 * @param reason why there is no grade; empty when there is one
 * @param language the detected language's id; empty when there is none
 * @param grade absent for {@code missing}, {@code unreadable} and {@code judge-error}
 * @param tests in the exercise's order, without the groups that don't apply to the language
 * @param sources the student's source files by path
 */
public record StudentResult(
    Student student,
    Status status,
    String reason,
    String language,
    Optional<Grade> grade,
    List<TestResult> tests,
    List<BuildError> buildErrors,
    List<Flag> flags,
    Map<String, Excerpt> sources) {
  public Map<String, TestResult> testsById() {
    Map<String, TestResult> byId = new HashMap<>();
    for (TestResult result : tests) {
      byId.put(result.test(), result);
    }
    return byId;
  }

  public StudentResult withTests(List<TestResult> newTests) {
    return new StudentResult(
        student, status, reason, language, grade, newTests, buildErrors, flags, sources);
  }
}
