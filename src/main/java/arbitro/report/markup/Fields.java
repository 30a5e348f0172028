package arbitro.report.markup;

import com.samskivert.mustache.Mustache;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Named values for a template. Unlike a record they are read without reflection, which is slow to
 * start.
 */
final class Fields implements Mustache.CustomContext {
  private final Map<String, Object> values = new HashMap<>();

  /** An empty text, list or optional, a zero and {@code false} all turn a section off. */
  Fields with(String name, Object value) {
    values.put(
        name,
        value instanceof Optional<?> optional
            ? optional.map(Object.class::cast).orElse(false)
            : value);
    return this;
  }

  @Override
  public @Nullable Object get(String name) {
    return values.get(name);
  }
}
