package arbitro.exercise.yaml;

import arbitro.model.FileTree;
import arbitro.model.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks YAML against a JSON Schema. It knows only the keywords that the judge's schema uses, and
 * is there for what a general validator lacks: lines, the nearest key, and a quick start.
 */
public final class Schema {
  private final Node root;
  private final Node rule;

  private Schema(Node root, Node rule) {
    this.root = root;
    this.rule = rule;
  }

  /** A schema that ships in the jar. */
  public static Schema resource(String path) {
    Node root = JsonTree.resource(path);
    return new Schema(root, root);
  }

  /** One of this schema's {@code definitions}. */
  public Schema definition(String name) {
    return new Schema(root, root.require("definitions").require(name));
  }

  /** Throws an {@link InputException} at the first value that breaks the schema. */
  public void check(Node value) {
    Schema fitting =
        choices()
            .filter(choice -> choice.fits(value))
            .findFirst()
            .orElseThrow(
                () ->
                    value.mustBe(
                        choices()
                            .map(Schema::describe)
                            .distinct()
                            .collect(Collectors.joining(", or "))));
    switch (fitting.types().get(0)) {
      case "object" -> fitting.checkMap(value);
      case "array" -> value.items().forEach(at(fitting.rule.require("items"))::check);
      default -> fitting.checkScalar(value);
    }
  }

  private Schema at(Node other) {
    return new Schema(root, other);
  }

  /** The plain rules that this one stands for, through every {@code $ref} and {@code anyOf}. */
  private Stream<Schema> choices() {
    Optional<Node> reference = rule.get("$ref");
    if (reference.isPresent()) {
      return definition(FileTree.nameOf(reference.get().text())).choices();
    }
    return rule.get("anyOf")
        .map(any -> any.items().stream().flatMap(choice -> at(choice).choices()))
        .orElseGet(() -> Stream.of(this));
  }

  private List<String> types() {
    return rule.require("type").texts();
  }

  private boolean fits(Node value) {
    boolean nothing = value.shape() == Node.Shape.NOTHING;
    return switch (types().get(0)) {
      case "object" -> nothing || value.shape() == Node.Shape.MAP;
      case "array" -> nothing || value.shape() == Node.Shape.LIST;
      case "boolean" -> value.isTruth();
      case "number" -> value.isNumber();
      case "integer" -> value.isNumber() && value.number().stripTrailingZeros().scale() <= 0;
      default -> value.isText();
    };
  }

  private String describe() {
    return switch (types().get(0)) {
      case "object" -> "a map of \"key: value\" lines";
      case "array" -> "a list";
      case "boolean" -> "true or false";
      case "number" -> "a number" + range() + ", written like 2 or 0.5";
      case "integer" -> "a whole number" + range();
      default ->
          rule.get("enum")
              .map(known -> "one of " + String.join(", ", known.texts()))
              .orElse("text");
    };
  }

  private String range() {
    return rule.get("minimum").map(least -> " from " + least.text()).orElse("")
        + rule.get("maximum").map(most -> " to " + most.text()).orElse("");
  }

  private void checkScalar(Node value) {
    if (rule.get("minimum")
            .filter(least -> value.number().compareTo(least.number()) < 0)
            .isPresent()
        || rule.get("maximum")
            .filter(most -> value.number().compareTo(most.number()) > 0)
            .isPresent()) {
      throw value.mustBe(describe());
    }
    List<String> known = rule.get("enum").map(Node::texts).orElse(List.of());
    if (!known.isEmpty() && known.stream().noneMatch(value.text()::equalsIgnoreCase)) {
      throw value.unknown(known);
    }
    if (!matches(value.text())) {
      throw value.mustBe(rule.require("description").text());
    }
  }

  private boolean matches(String text) {
    return rule.get("pattern").map(pattern -> Pattern.matches(pattern.text(), text)).orElse(true);
  }

  private void checkMap(Node map) {
    Map<String, Node> known = rule.get("properties").map(Node::entries).orElse(Map.of());
    Node others = rule.require("additionalProperties");
    for (Node value : map.entries().values()) {
      Node valueRule = known.getOrDefault(value.key(), others);
      if (valueRule.isTruth()) {
        throw unknownKey(value, known.keySet());
      }
      rule.get("propertyNames")
          .ifPresent(names -> at(names).choices().forEach(name -> name.checkKey(value)));
      at(valueRule).check(value);
    }
    rule.get("required").ifPresent(keys -> keys.texts().forEach(map::require));
  }

  private void checkKey(Node value) {
    if (!matches(value.key())) {
      throw value.error(
          "\""
              + value.key()
              + "\" cannot be a name here. Use "
              + rule.require("description").text()
              + ".");
    }
  }

  private static InputException unknownKey(Node value, Set<String> known) {
    if (value.shape() == Node.Shape.NOTHING && Spelling.nearest(value.key(), known).isEmpty()) {
      return value.error(
          "\""
              + value.key()
              + "\" is no key. Inside { }, a comma ends a value: write decimals with a point, and put text that holds a comma in quotes.");
    }
    return value.unknownKey(known);
  }
}
