package arbitro.sandbox.cache;

import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.RunnerLost;
import arbitro.sandbox.Step;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;

/** Keeps a busy machine from failing a program: a doubtful run is repeated with nothing else. */
final class SecondOpinion {
  private static final int SIGKILL = 9;

  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  Outcome run(Step step, Function<Step, Outcome> how) {
    Limits limits = step.limits();
    // Shared caches and cores can slow a program by this much. Letting it run on tells one that is
    // near the edge from one that never ends, which deserves no second run.
    Duration margin = limits.time().plus(limits.time().dividedBy(2));
    Limits lenient = limits.withTime(margin).withWall(limits.wall());
    Outcome first = holding(machine.readLock(), step.withLimits(lenient), how);
    boolean nearEdge =
        first.ending() != Ending.CPU_LIMIT && first.usage().cpu().compareTo(limits.time()) > 0;
    // This is how a machine that is short of memory ends a process.
    boolean killed = first.ending() == Ending.SIGNALLED && first.code() == SIGKILL;
    return nearEdge || killed || first.ending() == Ending.WALL_LIMIT
        ? holding(machine.writeLock(), step, how)
        : first;
  }

  private static Outcome holding(Lock lock, Step step, Function<Step, Outcome> how) {
    lock.lock();
    try {
      return how.apply(step);
    } catch (JudgeException e) {
      if (!RunnerLost.caused(e)) {
        throw e;
      }
      return how.apply(step);
    } finally {
      lock.unlock();
    }
  }
}
