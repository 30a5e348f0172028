package arbitro.report.json;

import arbitro.model.Labelled;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The members of one JSON object. Keys that nobody asks for are ignored. */
record JsonIn(Map<?, ?> members) {
  /** Well-formed JSON that isn't what the format defines. */
  static final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    Mismatch(String message) {
      super(message);
    }
  }

  /**
   * The value at the parser's token, as maps, lists, strings, decimals and booleans.
   *
   * @param skippedKeys lists and objects under these keys are left out
   */
  static @Nullable Object value(JsonParser parser, Set<String> skippedKeys) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
          if (parser.nextToken().isStructStart() && skippedKeys.contains(key)) {
            parser.skipChildren();
          } else {
            members.put(key, value(parser, skippedKeys));
          }
        }
        yield members;
      }
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser, skippedKeys));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  static JsonIn of(String key, @Nullable Object value) {
    return new JsonIn(as(Map.class, key, value, "an object"));
  }

  boolean has(String key) {
    return members.get(key) != null;
  }

  String text(String key) {
    return as(String.class, key, members.get(key), "a text");
  }

  BigDecimal decimal(String key) {
    BigDecimal value = as(BigDecimal.class, key, members.get(key), "a number");
    // 1e999999999 is short to write, and endless to print with two decimals.
    if (Math.abs((long) value.scale()) > 100) {
      throw new Mismatch("\"" + key + "\" is out of range");
    }
    return value;
  }

  long number(String key) {
    return decimal(key).longValue();
  }

  int integer(String key) {
    return decimal(key).intValue();
  }

  boolean flag(String key) {
    return as(Boolean.class, key, members.get(key), "true or false");
  }

  <E extends Enum<E> & Labelled> E label(String key, Class<E> type) {
    String label = text(key);
    try {
      return Enum.valueOf(type, label.toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException e) {
      throw new Mismatch("\"" + label + "\" is no " + key);
    }
  }

  JsonIn object(String key) {
    return of(key, members.get(key));
  }

  <T> Optional<T> optional(String key, Function<JsonIn, T> reader) {
    return has(key) ? Optional.of(reader.apply(object(key))) : Optional.empty();
  }

  List<String> texts(String key) {
    return items(key).stream().map(item -> as(String.class, key, item, "a list of texts")).toList();
  }

  <T> List<T> objects(String key, Function<JsonIn, T> reader) {
    return items(key).stream().map(item -> reader.apply(of(key, item))).toList();
  }

  <T> Map<String, T> map(String key, BiFunction<JsonIn, String, T> reader) {
    JsonIn object = has(key) ? object(key) : new JsonIn(Map.of());
    Map<String, T> values = new LinkedHashMap<>();
    for (Object name : object.members.keySet()) {
      values.put(name.toString(), reader.apply(object, name.toString()));
    }
    return Collections.unmodifiableMap(values);
  }

  private List<?> items(String key) {
    return has(key) ? as(List.class, key, members.get(key), "a list") : List.of();
  }

  private static <T> T as(Class<T> type, String key, @Nullable Object value, String kind) {
    if (!type.isInstance(value)) {
      throw new Mismatch("\"" + key + (value == null ? "\" is missing" : "\" is not " + kind));
    }
    return type.cast(value);
  }
}
