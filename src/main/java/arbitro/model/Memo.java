package arbitro.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Computes each key's value once, however many threads ask. Unlike {@link
 * ConcurrentHashMap#computeIfAbsent}, slow work blocks only its own key and may ask for others.
 */
public final class Memo<K, V> {
  private final Map<K, Cell<V>> cells = new ConcurrentHashMap<>();

  /** When {@code compute} throws, nothing is kept and the next caller tries again. */
  public V get(K key, Supplier<V> compute) {
    return cells.computeIfAbsent(key, unused -> new Cell<>()).get(compute);
  }

  private static final class Cell<V> {
    private @Nullable V value;

    synchronized V get(Supplier<V> compute) {
      if (value == null) {
        value = compute.get();
      }
      return value;
    }
  }
}
