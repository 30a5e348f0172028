package arbitro.exercise.yaml;

import arbitro.model.Labelled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings in force at one level: the exercise's, then a group's, then a test's. */
public record Settings(List<Node> levels) {
  public Settings then(Node level) {
    return new Settings(Stream.concat(levels.stream(), Stream.of(level)).toList());
  }

  /** The key's value at each level that gives one, outermost first. */
  public List<Node> all(String key) {
    // No streams here: this runs for every key of every test, while the JVM is still cold.
    List<Node> values = new ArrayList<>();
    for (Node level : levels) {
      level.get(key).ifPresent(values::add);
    }
    return List.copyOf(values);
  }

  /** The innermost value, which replaces the others. */
  public Optional<Node> get(String key) {
    List<Node> values = all(key);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
  }

  /** The maps under a key, to be merged by key in their turn. */
  public Settings inside(String key) {
    return new Settings(all(key));
  }

  /** The keys of every level. */
  public List<String> keys() {
    return levels.stream().flatMap(level -> level.entries().keySet().stream()).distinct().toList();
  }

  public boolean isOn(String key) {
    return get(key).map(Node::truth).orElse(false);
  }

  public List<String> words(String key) {
    return get(key).map(Node::words).orElse(List.of());
  }

  public List<String> texts(String key) {
    return get(key).map(Node::texts).orElse(List.of());
  }

  public <E extends Enum<E> & Labelled> Set<E> labels(String key, Class<E> type) {
    return get(key).stream()
        .flatMap(list -> list.items().stream())
        .map(item -> item.label(type))
        .collect(Collectors.toSet());
  }
}
