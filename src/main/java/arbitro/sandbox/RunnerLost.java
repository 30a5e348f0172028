package arbitro.sandbox;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The cause of a {@link JudgeException} when a runner dies during a dialogue. The sandbox repeats a
 * plain run by itself, but only the caller can play a dialogue again.
 */
public final class RunnerLost extends IOException {
  private static final long serialVersionUID = 1;

  RunnerLost(IOException cause) {
    super(cause.getMessage(), cause);
  }

  /** Whether a failure comes from this, however it has been wrapped. */
  public static boolean caused(@Nullable Throwable failure) {
    return failure != null && (failure instanceof RunnerLost || caused(failure.getCause()));
  }
}
