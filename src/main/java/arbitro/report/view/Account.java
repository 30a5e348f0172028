package arbitro.report.view;

import arbitro.model.Verdict;
import arbitro.model.result.BuildError;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.ExerciseSummary.GroupSummary;
import arbitro.model.result.ExerciseSummary.TestSummary;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.result.TestResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One student's result as one audience may see it. This is the only place that decides what is
 * hidden: the terminal, the pages and {@code check --json} show all that an account holds.
 *
 * @param reason why there is no grade; empty when there is one, or when it is hidden
 * @param buildErrors a hidden one has neither messages nor hints
 */
public record Account(
    ExerciseSummary exercise,
    Status status,
    String reason,
    Optional<Grade> grade,
    List<Trial> trials,
    List<BuildError> buildErrors) {

  /** A group that applies to this student, with its tests. */
  public record Section(
      GroupSummary group, List<Trial> trials, Optional<BigDecimal> points, BigDecimal max) {
    public int passed() {
      return countPassed(trials);
    }

    public boolean allPassed() {
      return passed() == trials.size();
    }
  }

  public static Account of(Results results, StudentResult student, Audience audience) {
    boolean seesHidden = audience == Audience.INSTRUCTOR || results.run().reveal();
    Map<String, TestResult> byId = student.testsById();
    List<Trial> trials = new ArrayList<>();
    int number = 0;
    for (TestSummary test : results.exercise().tests()) {
      TestResult result = byId.get(test.id());
      number++;
      if (result != null) {
        boolean internal = audience == Audience.STUDENT && result.verdict() == Verdict.JUDGE_ERROR;
        boolean open = (seesHidden || test.visible()) && !internal;
        trials.add(
            open ? new Trial(number, test, result, true) : Trial.closed(number, test, result));
      }
    }
    List<BuildError> builds = new ArrayList<>();
    for (BuildError error : student.buildErrors()) {
      builds.add(
          seesHidden || error.visible()
              ? error
              : new BuildError("", List.of(), error.tests(), false));
    }
    return new Account(
        results.exercise(),
        student.status(),
        reason(student, trials, audience),
        student.grade(),
        trials,
        builds);
  }

  /**
   * A judge error's reason may quote the hidden test that it struck. Words that several tests
   * share, as when a compiler is missing, quote none of them.
   */
  private static String reason(StudentResult student, List<Trial> trials, Audience audience) {
    if (student.status() != Status.JUDGE_ERROR) {
      return student.reason();
    }
    boolean struckHidden =
        trials.stream()
            .anyMatch(trial -> trial.result().verdict() == Verdict.JUDGE_ERROR && !trial.open());
    long sharing =
        student.tests().stream()
            .flatMap(test -> test.feedback().stream())
            .filter(feedback -> feedback.message().equals(student.reason()))
            .count();
    return audience == Audience.STUDENT || (struckHidden && sharing < 2) ? "" : student.reason();
  }

  public int passed() {
    return countPassed(trials);
  }

  /**
   * The tests that ran and failed, those with feedback first. A failed build is told once, in
   * {@link #buildErrors}, and not again for each of its tests.
   */
  public List<Trial> failures() {
    Set<String> unbuilt = new HashSet<>();
    for (BuildError error : buildErrors) {
      unbuilt.addAll(error.tests());
    }
    List<Trial> explained = new ArrayList<>();
    List<Trial> bare = new ArrayList<>();
    for (Trial trial : trials) {
      Verdict verdict = trial.result().verdict();
      boolean told = verdict == Verdict.COMPILE_ERROR && unbuilt.contains(trial.test().id());
      if (!trial.passed() && verdict != Verdict.SKIPPED && !told) {
        (trial.result().feedback().isPresent() ? explained : bare).add(trial);
      }
    }
    explained.addAll(bare);
    return explained;
  }

  public List<Section> sections() {
    Map<String, List<Trial>> byGroup = new HashMap<>();
    for (Trial trial : trials) {
      byGroup.computeIfAbsent(trial.test().group(), name -> new ArrayList<>()).add(trial);
    }
    List<Section> sections = new ArrayList<>();
    for (GroupSummary group : exercise.groups()) {
      List<Trial> members = byGroup.get(group.name());
      if (members != null) {
        sections.add(
            new Section(
                group,
                members,
                grade.map(known -> known.groups().get(group.name())),
                exercise.worth(
                    group, grade.map(known -> known.groups().keySet()).orElse(byGroup.keySet()))));
      }
    }
    return sections;
  }

  private static int countPassed(List<Trial> trials) {
    int passed = 0;
    for (Trial trial : trials) {
      passed += trial.passed() ? 1 : 0;
    }
    return passed;
  }
}
