package arbitro.language.lex;

import arbitro.language.lex.Outline.Function;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a program's functions call each other, as far as names and arities tell. */
final class CallGraph {
  private static final Set<String> MEMBER_ACCESS = Set.of(".", "->", "::");
  private static final Set<String> OWN_OBJECT = Set.of("this", "self", "cls");
  // Python names no types, and a method with one of these names usually wraps a list's or a dict's.
  private static final Set<String> CONTAINER_METHODS =
      Set.of(
          "append",
          "pop",
          "get",
          "add",
          "clear",
          "sort",
          "copy",
          "keys",
          "items",
          "values",
          "update",
          "read",
          "write",
          "close",
          "__init__");
  private static final int MOST_OVERLOADS = 8;

  private final Map<String, List<Node>> byName = new HashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private final Map<String, Set<String>> typesOfNames = new HashMap<>();

  private static final class Node {
    final SourceFile file;
    final Function function;
    final Set<Node> callees = new HashSet<>();
    final Set<Node> callers = new HashSet<>();

    Node(SourceFile file, Function function) {
      this.file = file;
      this.function = function;
    }

    Code code() {
      return file.outline().code();
    }
  }

  private CallGraph(List<SourceFile> files) {
    for (SourceFile file : files) {
      for (Function function : file.outline().functions()) {
        Node node = new Node(file, function);
        nodes.add(node);
        byName
            .computeIfAbsent(node.code().text(function.name()), name -> new ArrayList<>())
            .add(node);
      }
    }
    Set<String> classes =
        nodes.stream().map(node -> node.function.owner()).collect(Collectors.toSet());
    files.forEach(file -> learnTypes(file.outline().code(), classes));
    files.forEach(this::link);
  }

  /** The functions that can reach themselves, directly or through others. */
  static List<Place> recursiveFunctions(List<SourceFile> files) {
    List<Node> nodes = new CallGraph(files).nodes;
    // What has no caller or no callee is in no cycle, and its removal may free its neighbours.
    Deque<Node> pending = new ArrayDeque<>(nodes);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (node.callees.isEmpty() || node.callers.isEmpty()) {
        node.callees.forEach(callee -> callee.callers.remove(node));
        node.callers.forEach(caller -> caller.callees.remove(node));
        pending.addAll(node.callees);
        pending.addAll(node.callers);
        node.callees.clear();
        node.callers.clear();
      }
    }
    return nodes.stream()
        .filter(node -> !node.callees.isEmpty())
        .map(node -> new Place(node.file.path(), node.code().get(node.function.name()).line()))
        .toList();
  }

  private void learnTypes(Code code, Set<String> classes) {
    for (int at = 0; at < code.size(); at++) {
      if (code.isName(at) && code.in(at, classes)) {
        String type = code.text(at);
        typesOfNames.computeIfAbsent(type, name -> new HashSet<>()).add(type);
        int next = code.afterTypeArguments(at + 1);
        while (code.is(next, "*")
            || code.is(next, "&")
            || code.is(next, ",")
            || code.isName(next)) {
          typesOfNames.computeIfAbsent(code.text(next), name -> new HashSet<>()).add(type);
          next = code.in(next + 1, classes) ? -1 : next + 1;
        }
      }
    }
  }

  /** Gives each call to the innermost function around it. */
  private void link(SourceFile file) {
    Map<Integer, Node> starts = new HashMap<>();
    nodes.stream()
        .filter(node -> node.file.path().equals(file.path()))
        .forEach(node -> starts.put(node.function.start(), node));
    Code code = file.outline().code();
    Deque<Node> around = new ArrayDeque<>();
    for (int at = 0; at < code.size(); at++) {
      while (!around.isEmpty() && around.getFirst().function.end() <= at) {
        around.pop();
      }
      Optional.ofNullable(starts.get(at)).ifPresent(around::push);
      if (!around.isEmpty() && code.isName(at) && code.is(at + 1, "(") && !code.is(at - 1, "def")) {
        call(around.getFirst(), at);
      }
    }
  }

  private void call(Node caller, int name) {
    List<Node> targets =
        byName.getOrDefault(caller.code().text(name), List.of()).stream()
            .limit(MOST_OVERLOADS)
            .filter(
                target ->
                    receives(target, caller, name) && takes(target, caller.code().items(name + 1)))
            .collect(Collectors.toCollection(ArrayList::new));
    if (targets.size() > 1 && caller.code().syntax() != Syntax.C) {
      // Overloads that only types tell apart: one that calls its own name most likely delegates.
      targets.remove(caller);
    }
    for (Node target : targets) {
      caller.callees.add(target);
      target.callers.add(caller);
    }
  }

  private boolean receives(Node target, Node caller, int name) {
    Code code = caller.code();
    String owner = target.function.owner();
    boolean python = code.syntax() == Syntax.PYTHON;
    if (!code.in(name - 1, MEMBER_ACCESS)) {
      boolean declares =
          code.is(name - 1, "new") || code.isName(name - 1) || code.text(name).equals(owner);
      return !declares && (owner.isEmpty() || (!python && owner.equals(caller.function.owner())));
    }
    if (code.in(name - 2, OWN_OBJECT)) {
      return owner.equals(caller.function.owner());
    }
    if (python) {
      return !owner.isEmpty() && !code.in(name, CONTAINER_METHODS) && !code.is(name - 2, ")");
    }
    int receiver = code.is(name - 2, "]") ? code.partner(name - 2) - 1 : name - 2;
    return typesOfNames.getOrDefault(code.text(receiver), Set.of()).contains(owner);
  }

  private static boolean takes(Node target, int arguments) {
    Code code = target.code();
    int open = target.function.parameters();
    boolean flexible =
        code.syntax() == Syntax.PYTHON
            || code.syntax() == Syntax.C
            || code.in(code.until(open + 1, Set.of("=", "...", "<")), Set.of("=", "...", "<"));
    return flexible || code.items(open) == arguments;
  }
}
