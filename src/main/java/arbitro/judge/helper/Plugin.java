package arbitro.judge.helper;

import arbitro.api.Ruling;
import arbitro.model.JudgeException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** An exercise's class that runs inside the judge, on a thread that can be given up on. */
public final class Plugin<T> {
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "exercise-plugin");
            thread.setDaemon(true);
            return thread;
          });

  private final String origin;
  private final Class<? extends T> type;

  Plugin(String origin, Class<? extends T> type) {
    this.origin = origin;
    this.type = type;
  }

  /**
   * Asks a new instance for its ruling. Whatever goes wrong in it is a {@link JudgeException}.
   *
   * @param waiting how long it may spend waiting for a program, on top of its own time
   */
  public Ruling ask(Function<T, Ruling> question, Duration waiting) {
    Future<Ruling> answer =
        THREADS.submit(
            () -> {
              Constructor<? extends T> constructor = type.getDeclaredConstructor();
              constructor.setAccessible(true);
              return Objects.requireNonNull(
                  question.apply(constructor.newInstance()), "it returned null");
            });
    try {
      return answer.get(Helper.LIMITS.wall().plus(waiting).toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw failure(Objects.requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      answer.cancel(true);
      throw new JudgeException(origin + " did not finish in time", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeException("interrupted", e);
    }
  }

  private JudgeException failure(Throwable thrown) {
    if (thrown instanceof JudgeException ours) {
      return ours;
    }
    if (thrown instanceof InvocationTargetException wrapper) {
      return failure(wrapper.getTargetException());
    }
    String place =
        Arrays.stream(thrown.getStackTrace())
            .filter(
                frame ->
                    frame.getModuleName() == null && !frame.getClassName().startsWith("arbitro."))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ", line " + frame.getLineNumber())
            .orElse("");
    return new JudgeException(origin + " failed" + place + ": " + thrown, thrown);
  }
}
