package arbitro.grading;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Runs work in parallel on at most {@code jobs} threads, however its calls nest. */
public final class Workers {
  private final AtomicInteger spare;

  public Workers(int jobs) {
    spare = new AtomicInteger(jobs - 1);
  }

  /**
   * The results, in the items' order. The caller works too, and others join it whenever a job is
   * spare. After a failure no further item starts, and the failure of the earliest item is thrown.
   */
  public <T, R> List<R> map(List<T> items, Function<T, R> work) {
    return new Batch<>(items, work).run();
  }

  private final class Batch<T, R> {
    private final List<T> items;
    private final Function<T, R> work;
    private final List<CompletableFuture<R>> results;
    private final AtomicInteger next = new AtomicInteger();

    Batch(List<T> items, Function<T, R> work) {
      this.items = items;
      this.work = work;
      this.results = items.stream().map(unused -> new CompletableFuture<R>()).toList();
    }

    List<R> run() {
      drain();
      // While it only waits, the caller's job is free for the calls nested in the last items.
      spare.incrementAndGet();
      try {
        results.forEach(result -> result.handle((value, failure) -> true).join());
        return results.stream().map(Background::await).toList();
      } finally {
        spare.decrementAndGet();
      }
    }

    private void drain() {
      for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
        if (i + 1 < items.size()) {
          recruit();
        }
        try {
          results.get(i).complete(work.apply(items.get(i)));
        } catch (RuntimeException | Error e) {
          results.get(i).completeExceptionally(e);
          for (int rest = next.getAndIncrement();
              rest < items.size();
              rest = next.getAndIncrement()) {
            results.get(rest).completeExceptionally(e);
          }
        }
      }
    }

    private void recruit() {
      if (spare.get() > 0 && spare.getAndUpdate(free -> free > 0 ? free - 1 : free) > 0) {
        Background.spawn(
            () -> {
              try {
                drain();
              } finally {
                spare.incrementAndGet();
              }
            });
      }
    }
  }
}
