package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.model.Labelled;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force at one level: the exercise's, then a group's, then a test's. */
record Settings(List<Node> levels) {
  Settings then(Node level) {
    return new Settings(Stream.concat(levels.stream(), Stream.of(level)).toList());
  }

  /** The key's value at each level that gives one, outermost first. */
  List<Node> all(String key) {
    return levels.stream().flatMap(level -> level.get(key).stream()).toList();
  }

  /** The innermost value, which replaces the others. */
  Optional<Node> get(String key) {
    return all(key).stream().reduce((outer, inner) -> inner);
  }

  /** The maps under a key, to be merged by key in their turn. */
  Settings inside(String key) {
    return new Settings(all(key));
  }

  /** The keys of every level. */
  List<String> keys() {
    return levels.stream().flatMap(level -> level.entries().keySet().stream()).distinct().toList();
  }

  boolean isOn(String key) {
    return get(key).map(Node::truth).orElse(false);
  }

  List<String> words(String key) {
    return get(key).map(Node::words).orElse(List.of());
  }

  List<String> texts(String key) {
    return get(key).map(Node::texts).orElse(List.of());
  }

  <E extends Enum<E> & Labelled> Set<E> labels(String key, Class<E> type) {
    return get(key).stream()
        .flatMap(list -> list.items().stream())
        .map(item -> item.label(type))
        .collect(Collectors.toSet());
  }
}
