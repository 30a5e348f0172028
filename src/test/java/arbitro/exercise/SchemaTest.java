package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.exercise.own.OwnFormat;
import arbitro.model.Blob;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Editors read the schema with a full validator, so it must say nothing that the loader skips. */
class SchemaTest {
  private static final Set<String> KEYWORDS =
      Set.of(
          "$schema",
          "$ref",
          "title",
          "description",
          "definitions",
          "type",
          "anyOf",
          "enum",
          "pattern",
          "minimum",
          "maximum",
          "items",
          "properties",
          "additionalProperties",
          "propertyNames",
          "required");

  private final JsonNode schema;

  SchemaTest() throws IOException {
    schema = new ObjectMapper().readTree(Blob.resource(OwnFormat.SCHEMA).bytes());
  }

  @Test
  void itUsesOnlyKeywordsThatTheLoaderChecks() {
    assertThat(rules(schema).flatMap(rule -> rule.propertyStream().map(Map.Entry::getKey)))
        .isSubsetOf(KEYWORDS);
  }

  @Test
  void everyKeyIsDescribedHereAndInTheManual() throws IOException {
    String manual = Files.readString(Path.of("docs/exercise-format.md"));

    assertThat(rules(schema).flatMap(rule -> rule.path("properties").propertyStream()))
        .hasSizeGreaterThan(50)
        .allSatisfy(
            key -> {
              JsonNode rule = key.getValue();
              assertThat(
                      rule.has("description")
                          || schema
                              .at(rule.path("$ref").asText("#/none").substring(1))
                              .has("description"))
                  .as(key.getKey())
                  .isTrue();
              assertThat(manual.contains("`" + key.getKey() + "`")).as(key.getKey()).isTrue();
            });
  }

  @Test
  void everyLevelTakesATestsKeys() {
    // One method is one test, so that key alone is not inherited.
    List<String> inherited =
        keys("/definitions/test").stream().filter(key -> !key.equals("junit-method")).toList();

    assertThat(List.of(keys(""), keys("/definitions/group"), keys("/definitions/generation")))
        .allSatisfy(level -> assertThat(level).containsAll(inherited));
  }

  private List<String> keys(String pointer) {
    return schema.at(pointer + "/properties").propertyStream().map(Map.Entry::getKey).toList();
  }

  private static Stream<JsonNode> rules(JsonNode rule) {
    Stream<JsonNode> inner =
        Stream.concat(
            Stream.of("definitions", "properties", "anyOf")
                .flatMap(key -> rule.path(key).valueStream()),
            Stream.of("items", "additionalProperties", "propertyNames")
                .map(rule::path)
                .filter(JsonNode::isObject));
    return Stream.concat(Stream.of(rule), inner.flatMap(SchemaTest::rules));
  }
}
