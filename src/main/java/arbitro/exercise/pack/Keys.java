package arbitro.exercise.pack;

import arbitro.model.Blob;
import arbitro.model.Fraction;
import arbitro.model.Labelled;
import arbitro.model.Lang;
import arbitro.model.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A YAML map being written. */
record Keys(Map<String, Object> entries) {
  // Enough that a share such as 100/3 rounds as the exact value does.
  private static final int DECIMALS = 15;

  Keys() {
    this(new LinkedHashMap<>());
  }

  Keys put(String key, Object value) {
    entries.put(key, plain(value));
    return this;
  }

  /** Puts a value unless it is an empty list or map, absent, or false. */
  Keys putAny(String key, Object value) {
    Object plain =
        value instanceof Optional<?> optional
            ? optional.map(Keys::plain).orElse(false)
            : plain(value);
    return List.of(false, List.of(), Map.of()).contains(plain) ? this : put(key, plain);
  }

  Keys putAll(Keys more) {
    entries.putAll(more.entries);
    return this;
  }

  /** The entries that pass a test. */
  Keys where(BiPredicate<String, Object> keep) {
    Keys kept = new Keys().putAll(this);
    kept.entries.entrySet().removeIf(entry -> !keep.test(entry.getKey(), entry.getValue()));
    return kept;
  }

  /** The entries that a level must state when it inherits {@code inherited}. */
  Keys beyond(Keys inherited) {
    return where((key, value) -> !inherited.has(key, value));
  }

  boolean has(String key, Object value) {
    return value.equals(entries.get(key));
  }

  Blob yaml() {
    DumpSettings settings =
        DumpSettings.builder()
            .setSchema(new CoreSchema())
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setDereferenceAliases(true)
            .build();
    return Blob.of(new Dump(settings).dumpToString(entries));
  }

  private static Object plain(Object value) {
    if (value instanceof Keys keys) {
      return keys.entries;
    }
    if (value instanceof Labelled labelled) {
      return labelled.label();
    }
    if (value instanceof Collection<?> items) {
      return (items instanceof Set ? items.stream().sorted() : items.stream())
          .map(Keys::plain)
          .toList();
    }
    if (value instanceof Message message) {
      Keys texts = new Keys();
      Stream.of(Lang.values()).forEach(lang -> texts.put(lang.label(), message.in(lang)));
      return Set.copyOf(texts.entries.values()).size() == 1 ? message.in(Lang.EN) : texts.entries;
    }
    if (value instanceof Fraction fraction) {
      return plain(
          new BigDecimal(fraction.numerator())
              .divide(new BigDecimal(fraction.denominator()), DECIMALS, RoundingMode.HALF_UP));
    }
    if (value instanceof BigDecimal number) {
      return number.stripTrailingZeros().scale() <= 0
          ? number.toBigInteger()
          : number.stripTrailingZeros();
    }
    return value instanceof Pattern || value instanceof Path ? value.toString() : value;
  }
}
