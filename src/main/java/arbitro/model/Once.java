package arbitro.model;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when first needed, by one thread. A failure is not remembered. */
public final class Once<T> implements Supplier<T> {
  private final Supplier<T> source;
  private @Nullable T value;

  public Once(Supplier<T> source) {
    this.source = source;
  }

  @Override
  public synchronized T get() {
    if (value == null) {
      value = source.get();
    }
    return value;
  }
}
