package arbitro.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Computes each key's value once, however many threads ask. Unlike {@link
 * ConcurrentHashMap#computeIfAbsent}, slow work blocks only its own key and may ask for others.
 */
public final class Memo<K, V> {
  private final Map<K, Once<V>> cells = new ConcurrentHashMap<>();

  /** When {@code compute} throws, nothing is kept and the next caller tries again. */
  public V get(K key, Supplier<V> compute) {
    return cells.computeIfAbsent(key, unused -> new Once<>(compute)).get();
  }
}
