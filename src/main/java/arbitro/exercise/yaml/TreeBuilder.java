package arbitro.exercise.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** Builds {@link Node}s from the parser's events, within bounds that hold with aliases expanded. */
final class TreeBuilder {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_VALUES = 100_000;
  private static final long MAX_CHARACTERS = 4_000_000;
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
  private static final String MERGE_KEY = "<<";

  /** A value that aliases can repeat, and what each repeat costs. */
  private record Anchored(Node node, int values, long characters, int height) {}

  private final String file;
  private final Iterator<Event> events;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;
  private long characters;
  private int deepest;

  TreeBuilder(String file, Iterator<Event> events) {
    this.file = file;
    this.events = events;
  }

  /** The file's only document. */
  Node document() {
    Node document = Node.empty(file);
    while (events.hasNext()) {
      if (events.next() instanceof NodeEvent start) {
        Node next = value(start, placeOf(start, ""), 0);
        if (document.shape() == Node.Shape.NOTHING) {
          document = next;
        } else if (next.shape() != Node.Shape.NOTHING) {
          throw next.error("a second YAML document starts here. Remove the --- above it.");
        }
      }
    }
    return document;
  }

  private Node value(Event event, Node.Place place, int depth) {
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw place.error(
            "*"
                + alias.getAlias()
                + " repeats no earlier &anchor. Put text that starts with * in quotes.");
      }
      spend(place, anchored.values(), anchored.characters(), depth + anchored.height());
      return anchored.node().movedTo(place);
    }
    int valuesBefore = values;
    long charactersBefore = characters;
    int deepestBefore = deepest;
    deepest = 0;
    spend(place, 1, 0, depth);
    Node node =
        switch (event.getEventId()) {
          case MappingStart -> map(place, depth);
          case SequenceStart -> list(place, depth);
          default -> scalar((ScalarEvent) event, place);
        };
    Anchored anchored =
        new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node scalar(ScalarEvent event, Node.Place place) {
    String text = event.getValue();
    if (event.getTag().filter(tag -> tag.startsWith("!")).isPresent()) {
      throw place.error("YAML reads a leading ! as a tag. Put text that starts with ! in quotes.");
    }
    if (text.indexOf('\0') >= 0) {
      throw place.error("text cannot hold the character \\0. Remove it.");
    }
    characters += text.length();
    return Node.scalar(place, text, event.isPlain() && NULLS.contains(text));
  }

  private Node list(Node.Place place, int depth) {
    List<Node> items = new ArrayList<>();
    while (events.next() instanceof NodeEvent item) {
      items.add(value(item, placeOf(item, place.key()), depth + 1));
    }
    return Node.list(place, items);
  }

  private Node map(Node.Place place, int depth) {
    Map<String, Node> entries = new LinkedHashMap<>();
    while (events.next() instanceof NodeEvent start) {
      Node key = value(start, placeOf(start, place.key()), depth + 1);
      if (!key.isText()) {
        throw key.error("a key must be text. Put text that starts with [ or { in quotes.");
      }
      Node value = value(events.next(), placeOf(start, key.text()), depth + 1);
      Node earlier = entries.put(key.text(), value);
      if (earlier != null) {
        throw key.error(
            "the key \""
                + key.text()
                + "\" is already given at "
                + earlier.where()
                + ". Keep one of them.");
      }
    }
    Node merged = entries.remove(MERGE_KEY);
    if (merged != null) {
      merged.items().forEach(map -> map.entries().forEach(entries::putIfAbsent));
    }
    return Node.map(place, entries);
  }

  private void spend(Node.Place place, int moreValues, long moreCharacters, int depth) {
    values += moreValues;
    characters += moreCharacters;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw place.error("nested more than " + MAX_DEPTH + " levels deep. Flatten it.");
    }
    if (values > MAX_VALUES || characters > MAX_CHARACTERS) {
      throw place.error(
          "more than "
              + MAX_VALUES
              + " values or "
              + MAX_CHARACTERS
              + " characters, counting what aliases repeat. Make the file smaller.");
    }
  }

  private Node.Place placeOf(Event event, String key) {
    return new Node.Place(
        file, event.getStartMark().map(mark -> mark.getLine() + 1).orElse(1), key);
  }
}
