package arbitro.cli;

import arbitro.analysis.audit.Audit;
import arbitro.analysis.shrink.Deadline;
import java.time.Duration;
import java.util.Optional;

/**
 * An audit's progress on standard error: a bar on a terminal, and otherwise a line now and then.
 */
final class AuditProgress implements Audit.Listener, AutoCloseable {
  private static final Duration QUIET = Duration.ofSeconds(10);

  private final Context context;
  private Optional<Progress> bar = Optional.empty();
  private Deadline nextLine = Deadline.in(QUIET);

  AuditProgress(Context context) {
    this.context = context;
  }

  @Override
  public void progress(String phase, int done, int total) {
    if (done == 0) {
      close();
      bar = Optional.of(new Progress(context, phase, total));
    } else {
      bar.ifPresent(Progress::advance);
    }
    if (!context.terminals().contains("err") && (done == total || nextLine.passed())) {
      context.say(phase + ": " + done + "/" + total);
      nextLine = Deadline.in(QUIET);
    }
  }

  @Override
  public void close() {
    bar.ifPresent(Progress::close);
  }
}
