package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.audit.AuditResult;
import arbitro.model.audit.ClassAudit;
import arbitro.model.audit.MutationScore;
import arbitro.model.cohort.Submission;
import arbitro.model.spec.Exercise;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Finds what a battery misses. It writes nothing to the exercise. */
public final class Audit {
  private final Inquiry inquiry;
  private final Options options;
  private final Deadline deadline;
  private Optional<FreshInputs> fresh = Optional.empty();

  /**
   * How far an audit goes. With time to finish, its result depends on the seed and the inputs only.
   *
   * @param inputs how many to generate
   */
  public record Options(long seed, int inputs, Duration budget) {}

  /** Hears how an audit advances, from one thread at a time. */
  public interface Listener {
    /** {@code phase} names what is being counted, in the plural. */
    void progress(String phase, int done, int total);
  }

  /**
   * The budget starts now.
   *
   * @throws InputException when the exercise has no reference
   */
  public Audit(Battery battery, Options options, Listener listener) {
    Exercise exercise = battery.exercise();
    if (exercise.variants().stream().allMatch(variant -> variant.reference().isEmpty())) {
      throw new InputException(
          exercise.folder()
              + ": an audit needs the reference solution. Put it in solution/, or name it with --reference.");
    }
    this.inquiry = new Inquiry(battery, listener);
    this.options = options;
    this.deadline = Deadline.in(options.budget());
  }

  /** Audits with mutants, and with a class when there is one. */
  public AuditResult run(Optional<List<Submission>> submissions) {
    Optional<ClassAudit> cohort =
        submissions.map(all -> new SubmissionAudit(inquiry, fresh()).run(all, deadline.share(0.7)));
    MutationScore score = new MutationAudit(inquiry, this::fresh).run(options.seed(), deadline);
    int inputs = fresh.map(made -> made.tests().size()).orElse(0);
    return new AuditResult(
        inquiry.battery().exercise().name(),
        options.seed(),
        inputs,
        score,
        cohort,
        inquiry.notes());
  }

  /** Made on first use: a battery that leaves no survivor needs none. */
  private FreshInputs fresh() {
    if (fresh.isEmpty()) {
      fresh = Optional.of(FreshInputs.generate(inquiry, options, deadline.share(0.25)));
    }
    return fresh.get();
  }
}
