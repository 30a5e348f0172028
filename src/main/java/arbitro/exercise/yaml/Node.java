package arbitro.exercise.yaml;

import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.Labelled;
import arbitro.model.Words;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A YAML value and where it was written. A scalar stays text until it is asked for as something, so
 * {@code 007} and {@code no} mean what their key needs. Asking for what it is not is an {@link
 * InputException} with its line.
 */
public final class Node {
  /** What a value looks like. {@code NOTHING} also passes for an empty list or map. */
  public enum Shape {
    NOTHING,
    SCALAR,
    LIST,
    MAP
  }

  // Bounded, so that no number costs time or memory to work with.
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");
  private static final Map<String, Boolean> TRUTHS =
      Map.of("true", true, "yes", true, "on", true, "false", false, "no", false, "off", false);
  private static final int SHOWN_CHARACTERS = 60;

  /**
   * Where a value stands.
   *
   * @param key the key that holds it, or that holds its list; empty at the top
   */
  record Place(String file, int line, String key) {
    InputException error(String problem) {
      return new InputException(file + ":" + line + ": " + problem);
    }
  }

  private final Place place;
  private final Shape shape;
  private final String text;
  private final List<Node> items;
  private final Map<String, Node> entries;

  private Node(Place place, Shape shape, String text, List<Node> items, Map<String, Node> entries) {
    this.place = place;
    this.shape = shape;
    this.text = text;
    this.items = items;
    this.entries = entries;
  }

  /** What a file with no content holds. */
  public static Node empty(String file) {
    return scalar(new Place(file, 1, ""), "", true);
  }

  static Node scalar(Place place, String text, boolean nothing) {
    return new Node(place, nothing ? Shape.NOTHING : Shape.SCALAR, text, List.of(), Map.of());
  }

  static Node list(Place place, List<Node> items) {
    return new Node(place, Shape.LIST, "", List.copyOf(items), Map.of());
  }

  static Node map(Place place, Map<String, Node> entries) {
    return new Node(place, Shape.MAP, "", List.of(), Collections.unmodifiableMap(entries));
  }

  Node movedTo(Place other) {
    return new Node(other, shape, text, items, entries);
  }

  public Shape shape() {
    return shape;
  }

  /** The key that holds this value, or that holds its list. */
  public String key() {
    return place.key();
  }

  /** The file and line, as {@code file:line}. */
  public String where() {
    return place.file() + ":" + place.line();
  }

  /** A problem at this value's line. */
  public InputException error(String problem) {
    return place.error(problem);
  }

  /** The problem that this value is not what it has to be. */
  public InputException mustBe(String wanted) {
    String found =
        switch (shape) {
          case NOTHING -> "but it has no value";
          case LIST -> "not a list";
          case MAP -> "not a map (put text that holds \": \" or starts with { in quotes)";
          case SCALAR ->
              "not \""
                  + (text.length() > SHOWN_CHARACTERS
                      ? text.substring(0, SHOWN_CHARACTERS) + "..."
                      : text)
                  + "\"";
        };
    return error(
        (key().isEmpty() ? "the file" : "\"" + key() + "\"")
            + " must be "
            + wanted
            + ", "
            + found
            + ".");
  }

  /** A map's values by key, in the file's order. */
  public Map<String, Node> entries() {
    if (shape != Shape.MAP && shape != Shape.NOTHING) {
      throw mustBe("a map of \"key: value\" lines");
    }
    return entries;
  }

  public Optional<Node> get(String key) {
    return Optional.ofNullable(entries().get(key));
  }

  public Node require(String key) {
    return get(key)
        .orElseThrow(
            () ->
                error(
                    "the key \""
                        + key
                        + "\" is missing"
                        + (key().isEmpty() ? "" : " from \"" + key() + "\"")
                        + ". Add it."));
  }

  /** A list's items. Any other value is a list of one. */
  public List<Node> items() {
    return shape == Shape.LIST || shape == Shape.NOTHING ? items : List.of(this);
  }

  boolean isText() {
    return shape == Shape.SCALAR || !text.isEmpty();
  }

  public String text() {
    if (!isText()) {
      throw mustBe("text");
    }
    return text;
  }

  public List<String> texts() {
    return items().stream().map(Node::text).toList();
  }

  /** A list's items, or a string split as a shell would. */
  public List<String> words() {
    if (shape != Shape.SCALAR) {
      return texts();
    }
    try {
      return Words.split(text);
    } catch (InputException e) {
      throw error(e.getMessage() + ". Close it, or write the words as a list.");
    }
  }

  boolean isTruth() {
    return TRUTHS.containsKey(text.toLowerCase(Locale.ROOT));
  }

  public boolean truth() {
    if (!isTruth()) {
      throw mustBe("true or false");
    }
    return TRUTHS.getOrDefault(text.toLowerCase(Locale.ROOT), false);
  }

  public boolean isNumber() {
    return NUMBER.matcher(text).matches();
  }

  public BigDecimal number() {
    if (!isNumber()) {
      throw mustBe("a number, such as 2 or 0.5");
    }
    return new BigDecimal(text);
  }

  public Fraction fraction() {
    return Fraction.of(number());
  }

  public int integer() {
    try {
      return number().intValueExact();
    } catch (ArithmeticException e) {
      throw mustBe("a whole number");
    }
  }

  /** The constant with this label. */
  public <E extends Enum<E> & Labelled> E label(Class<E> type) {
    return Labelled.parse(type, text())
        .orElseThrow(
            () -> unknown(Arrays.stream(type.getEnumConstants()).map(Labelled::label).toList()));
  }

  /** The problem that this value is none of the known ones. */
  public InputException unknown(Collection<String> known) {
    return error("\"" + key() + "\" cannot be \"" + text + "\". " + Spelling.advice(text, known));
  }

  /** The problem that this value's key is none of the known ones. */
  public InputException unknownKey(Collection<String> known) {
    return error("unknown key \"" + key() + "\". " + Spelling.advice(key(), known));
  }
}
