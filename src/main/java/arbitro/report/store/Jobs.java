package arbitro.report.store;

import arbitro.model.JudgeException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Pieces of writing that run side by side. */
public final class Jobs {
  /** One piece. */
  public interface Job {
    void run() throws IOException;
  }

  private static final int MAX_THREADS = 8;

  private Jobs() {}

  /** Starts the jobs in order. Even after a fault, none is still writing when this returns. */
  public static void runAll(List<Job> jobs) throws IOException {
    AtomicInteger next = new AtomicInteger();
    Callable<Boolean> worker =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < jobs.size(); i = next.getAndIncrement()) {
              jobs.get(i).run();
            }
            return true;
          } finally {
            next.set(jobs.size());
          }
        };
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Boolean> finished : pool.invokeAll(Collections.nCopies(threads, worker))) {
        finished.get();
      }
    } catch (InterruptedException e) {
      next.set(jobs.size());
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException fault) {
        throw fault;
      }
      throw e.getCause() instanceof RuntimeException fault
          ? fault
          : new JudgeException("cannot write the reports: " + e.getCause(), e);
    } finally {
      pool.shutdown();
    }
  }
}
