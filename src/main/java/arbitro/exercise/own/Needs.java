package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that groups need only groups that exist, and never in a circle. */
final class Needs {
  private static final int MAX_GROUPS = 1000;

  private final Map<String, Node> groups;
  private final Set<String> sound = new HashSet<>();
  private final List<String> trail = new ArrayList<>();

  private Needs(Map<String, Node> groups) {
    this.groups = groups;
  }

  static void check(Map<String, Node> groups) {
    Needs needs = new Needs(groups);
    List<Node> all = List.copyOf(groups.values());
    if (all.size() > MAX_GROUPS) {
      throw all.get(MAX_GROUPS).error("more than " + MAX_GROUPS + " groups. Join some of them.");
    }
    all.forEach(needs::visit);
  }

  private void visit(Node group) {
    if (sound.contains(group.key())) {
      return;
    }
    trail.add(group.key());
    for (Node need : group.get("needs").map(Node::items).orElse(List.of())) {
      Node needed = groups.get(need.text());
      if (needed == null) {
        throw need.unknown(
            groups.keySet().stream().filter(name -> !name.equals(group.key())).toList());
      }
      if (trail.contains(need.text())) {
        List<String> circle = trail.subList(trail.indexOf(need.text()), trail.size());
        throw need.error(
            "\"needs\" goes round in a circle: "
                + String.join(" needs ", circle)
                + " needs "
                + need.text()
                + ". Remove one of these needs.");
      }
      visit(needed);
    }
    trail.remove(trail.size() - 1);
    sound.add(group.key());
  }
}
