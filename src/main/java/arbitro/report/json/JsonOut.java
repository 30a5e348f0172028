package arbitro.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the members of JSON objects; whatever is absent is {@code null}. */
record JsonOut(JsonGenerator generator) {
  /** Writes the members of one value's object. */
  interface Members<T> {
    void write(JsonOut out, T value) throws IOException;
  }

  JsonOut text(String key, String value) throws IOException {
    generator.writeStringField(key, value);
    return this;
  }

  JsonOut number(String key, long value) throws IOException {
    generator.writeNumberField(key, value);
    return this;
  }

  JsonOut decimal(String key, @Nullable BigDecimal value) throws IOException {
    generator.writeFieldName(key);
    if (value == null) {
      generator.writeNull();
    } else {
      generator.writeNumber(value.toPlainString());
    }
    return this;
  }

  JsonOut flag(String key, boolean value) throws IOException {
    generator.writeBooleanField(key, value);
    return this;
  }

  JsonOut texts(String key, List<String> values) throws IOException {
    generator.writeArrayFieldStart(key);
    for (String value : values) {
      generator.writeString(value);
    }
    generator.writeEndArray();
    return this;
  }

  <T> JsonOut object(String key, T value, Members<T> members) throws IOException {
    generator.writeFieldName(key);
    return object(value, members);
  }

  <T> JsonOut object(T value, Members<T> members) throws IOException {
    generator.writeStartObject();
    members.write(this, value);
    generator.writeEndObject();
    return this;
  }

  <T> JsonOut optional(String key, Optional<T> value, Members<T> members) throws IOException {
    if (value.isPresent()) {
      return object(key, value.get(), members);
    }
    generator.writeNullField(key);
    return this;
  }

  <T> JsonOut objects(String key, List<T> values, Members<T> members) throws IOException {
    generator.writeArrayFieldStart(key);
    for (T value : values) {
      object(value, members);
    }
    generator.writeEndArray();
    return this;
  }

  /** An object with a member for each entry, sorted so that the bytes are always the same. */
  <T> JsonOut map(String key, Map<String, T> values, Members<Map.Entry<String, T>> member)
      throws IOException {
    generator.writeObjectFieldStart(key);
    for (Map.Entry<String, T> entry : new TreeMap<>(values).entrySet()) {
      member.write(this, entry);
    }
    generator.writeEndObject();
    return this;
  }
}
