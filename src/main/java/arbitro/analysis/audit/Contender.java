package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.grading.Candidate;
import arbitro.judge.Finding;
import arbitro.model.Fraction;
import arbitro.model.Verdict;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A submission with full marks, after it has met generated tests.
 *
 * @param variant of those in which it has full marks, the one that it keeps to best
 * @param faults by test id, under that variant
 * @param met the ids of the tests that it ran
 */
record Contender(
    String student,
    Candidate candidate,
    Variant variant,
    Map<String, Finding> faults,
    Set<String> met) {
  private static final int MOST_TIMEOUTS = 3;

  /** The variants in which a program has full marks, found by stopping at its first failure. */
  static List<Variant> fullMarks(Inquiry inquiry, Candidate candidate) {
    Exercise exercise = inquiry.battery().exercise();
    List<Variant> variants = new ArrayList<>(exercise.variants());
    for (Group group : exercise.groups()) {
      boolean counts =
          group.appliesTo(candidate.source().language())
              && (group.worth().gate() || !group.points().isZero());
      for (int i = 0; counts && i < group.cases().size() && !variants.isEmpty(); i++) {
        Case test = group.cases().get(i);
        Map<String, Finding> findings = candidate.evaluate(test);
        findings.values().forEach(finding -> inquiry.noteJudgeError(test, finding));
        variants.removeIf(
            variant -> costsPoints(exercise, Objects.requireNonNull(findings.get(variant.name()))));
      }
    }
    return variants;
  }

  private static boolean costsPoints(Exercise exercise, Finding finding) {
    boolean forgiven =
        finding.verdict() == Verdict.WRONG_FORMAT
            && exercise.policy().wrongFormatCredit().equals(Fraction.ONE);
    return !finding.passed() && !forgiven;
  }

  /** Runs the tests, until the deadline or until a few have timed out. */
  static Contender meet(
      Inquiry inquiry,
      String student,
      Candidate candidate,
      List<Variant> variants,
      List<Case> tests,
      Deadline deadline) {
    Set<String> met = new HashSet<>();
    List<Contender> readings =
        variants.stream()
            .map(variant -> new Contender(student, candidate, variant, new LinkedHashMap<>(), met))
            .toList();
    for (Case test : tests) {
      if (deadline.passed() || readings.get(0).timeouts() >= MOST_TIMEOUTS) {
        break;
      }
      if (inquiry.applies(test, candidate.source().language())) {
        Map<String, Finding> findings = candidate.evaluate(test);
        met.add(test.id());
        readings.forEach(
            reading ->
                reading.record(
                    inquiry, test, Objects.requireNonNull(findings.get(reading.variant.name()))));
      }
    }
    return Collections.min(readings, Comparator.comparingInt(reading -> reading.faults.size()));
  }

  private void record(Inquiry inquiry, Case test, Finding finding) {
    inquiry.noteJudgeError(test, finding);
    if (Failure.isFault(finding.verdict()) && costsPoints(inquiry.battery().exercise(), finding)) {
      faults.put(test.id(), finding);
    }
  }

  private long timeouts() {
    return faults.values().stream()
        .filter(finding -> finding.verdict() == Verdict.TIME_LIMIT)
        .count();
  }

  Finding judge(Case test) {
    return Objects.requireNonNull(candidate.evaluate(test).get(variant.name()));
  }

  Optional<Failure> failureOn(Case test) {
    return Optional.ofNullable(faults.get(test.id()))
        .map(finding -> new Failure(test, variant, finding, this::judge));
  }
}
