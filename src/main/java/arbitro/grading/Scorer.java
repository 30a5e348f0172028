package arbitro.grading;

import arbitro.grading.Scorecard.Line;
import arbitro.judge.Finding;
import arbitro.model.Fraction;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.cohort.Adjustment;
import arbitro.model.result.Grade;
import arbitro.model.result.Status;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Variant;
import arbitro.model.spec.Worth;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** From findings and policy to a grade. Pure: it runs nothing and reads nothing. */
public final class Scorer {
  private static final Fraction HUNDRED = Fraction.of(100);

  private final Exercise exercise;
  private final String language;
  private final Findings findings;

  public Scorer(Exercise exercise, String language, Findings findings) {
    this.exercise = exercise;
    this.language = language;
    this.findings = findings;
  }

  /** The card of the variant that earns most; of several, the first declared. */
  public Scorecard best() {
    return exercise.variants().stream()
        .map(this::under)
        .reduce((best, next) -> next.earned().compareTo(best.earned()) > 0 ? next : best)
        .orElseThrow();
  }

  /** The status of a program that was examined. */
  public Status status(Scorecard card) {
    if (findings.all().anyMatch(finding -> finding.verdict() == Verdict.JUDGE_ERROR)) {
      return Status.JUDGE_ERROR;
    }
    if (!findings.byTest().isEmpty()
        && findings.all().allMatch(finding -> finding.verdict() == Verdict.COMPILE_ERROR)) {
      return Status.COMPILE_ERROR;
    }
    return card.gateFailed() ? Status.GATE_FAILED : Status.GRADED;
  }

  /** The score is max(0, earned + bonus − penalty + adjustment), rounded once. */
  public Grade grade(Scorecard card, int daysLate, List<Adjustment> adjustments) {
    Fraction max = exercise.max();
    Fraction bonus = share(card.earned(), max).times(card.variant().bonus());
    Fraction penalty =
        exercise.policy().late().map(late -> late.penalty(daysLate, max)).orElse(Fraction.ZERO);
    Fraction adjustment =
        Fraction.sum(adjustments.stream().map(Adjustment::points).map(Fraction::of));
    Fraction score = card.earned().plus(bonus).minus(penalty).plus(adjustment).max(Fraction.ZERO);
    Map<String, BigDecimal> groups = new LinkedHashMap<>();
    card.groups().forEach((name, points) -> groups.put(name, points.rounded()));
    return new Grade(
        score.rounded(),
        share(score, max).times(HUNDRED).rounded(),
        card.variant().name(),
        bonus.rounded(),
        penalty.rounded(),
        daysLate,
        adjustment.rounded(),
        adjustments,
        groups);
  }

  private Scorecard under(Variant variant) {
    List<Group> applying =
        exercise.groups().stream().filter(group -> group.appliesTo(language)).toList();
    Fraction scale = share(exercise.max(), Fraction.sum(applying.stream().map(Group::points)));
    List<Line> lines = new ArrayList<>();
    Map<String, Fraction> groups = new LinkedHashMap<>();
    boolean gateFailed = false;
    for (Group group : applying) {
      List<Finding> found = findingsOf(group, variant);
      Fraction each = share(group.points().times(scale), Fraction.of(found.size()));
      List<Fraction> credits = credits(group.worth().scoring(), found);
      for (int i = 0; i < found.size(); i++) {
        lines.add(new Line(group.cases().get(i), found.get(i), each.times(credits.get(i)), each));
      }
      groups.put(group.name(), each.times(Fraction.sum(credits.stream())));
      gateFailed |= group.worth().gate() && !found.stream().allMatch(Finding::passed);
    }
    return new Scorecard(
        variant,
        lines,
        groups,
        gateFailed,
        gateFailed ? Fraction.ZERO : Fraction.sum(groups.values().stream()));
  }

  private List<Finding> findingsOf(Group group, Variant variant) {
    Optional<Finding> skipped =
        new Needs(exercise, language)
            .unmet(group, variant, findings)
            .map(
                needed ->
                    Finding.failed(Verdict.SKIPPED, Message.of("judge.needs", needed.name())));
    return group.cases().stream()
        .map(test -> skipped.or(() -> findings.of(test, variant)).orElseThrow())
        .toList();
  }

  private List<Fraction> credits(Worth.Scoring scoring, List<Finding> found) {
    List<Fraction> own =
        found.stream()
            .map(
                finding ->
                    finding.verdict() == Verdict.WRONG_FORMAT
                        ? exercise.policy().wrongFormatCredit()
                        : finding.credit())
            .toList();
    if (scoring == Worth.Scoring.PER_TEST) {
      return own;
    }
    Fraction worst = own.stream().reduce(Fraction.ONE, Fraction::min);
    return Collections.nCopies(
        own.size(),
        scoring == Worth.Scoring.MIN || worst.equals(Fraction.ONE) ? worst : Fraction.ZERO);
  }

  private static Fraction share(Fraction part, Fraction whole) {
    return whole.isZero() ? Fraction.ZERO : part.dividedBy(whole);
  }
}
