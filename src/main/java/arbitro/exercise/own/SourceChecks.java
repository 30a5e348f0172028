package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.model.spec.Advice;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.SourceQuery;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what looks at a program's source or its build: rules, flags and compiler hints. */
final class SourceChecks {
  private final Toolchains toolchains;

  SourceChecks(Toolchains toolchains) {
    this.toolchains = toolchains;
  }

  Criterion rule(Node rule) {
    Optional<Node> forbid = rule.get("forbid");
    if (forbid.isPresent() == rule.get("require").isPresent()) {
      throw rule.error(
          "the rule \""
              + rule.key()
              + "\" needs either \"require\" or \"forbid\". Give one of them; for both, write two rules.");
    }
    Optional<Node> atLeast = rule.get("at-least");
    if (forbid.isPresent() && atLeast.isPresent()) {
      throw atLeast.get().error("\"at-least\" has no effect with \"forbid\". Remove it.");
    }
    return new Criterion.SourceRule(
        query(forbid.orElseGet(() -> rule.require("require")), false),
        forbid.isPresent(),
        atLeast.map(Node::integer).orElse(1));
  }

  Advice advice(Node exercise) {
    return new Advice(
        exercise.get("compiler-hints").stream()
            .flatMap(list -> list.items().stream())
            .map(
                hint ->
                    new Advice.CompilerHint(
                        Values.pattern(hint.require("match")),
                        Values.message(hint.require("hint"))))
            .toList(),
        exercise.get("flags").stream()
            .flatMap(flags -> flags.entries().values().stream())
            .map(
                flag ->
                    new Advice.FlagRule(
                        flag.key(), query(flag, false), flag.get("message").map(Values::message)))
            .toList());
  }

  private SourceQuery query(Node node, boolean inCommentsByDefault) {
    SourceQuery query =
        node.shape() == Node.Shape.MAP
            ? longForm(node, inCommentsByDefault)
            : new SourceQuery(
                node.texts(), List.of(), Optional.empty(), inCommentsByDefault, Map.of());
    if (query.words().isEmpty()
        && query.constructs().isEmpty()
        && query.pattern().isEmpty()
        && query.byLanguage().isEmpty()) {
      throw node.error(
          "\""
              + node.key()
              + "\" looks for nothing. Give it \"words\", \"constructs\" or a \"pattern\".");
    }
    return query;
  }

  private SourceQuery longForm(Node map, boolean inCommentsByDefault) {
    boolean inComments =
        map.get("in")
            .map(where -> where.text().equalsIgnoreCase("comments"))
            .orElse(inCommentsByDefault);
    Map<String, SourceQuery> byLanguage = new HashMap<>();
    map.get("by-language")
        .map(Node::entries)
        .orElse(Map.of())
        .forEach(
            (language, query) ->
                byLanguage.put(toolchains.id(language, query), query(query, inComments)));
    return new SourceQuery(
        map.get("words").map(Node::texts).orElse(List.of()),
        map.get("constructs").stream()
            .flatMap(list -> list.items().stream())
            .map(item -> item.label(SourceQuery.Construct.class))
            .toList(),
        map.get("pattern").map(Values::pattern),
        inComments,
        Map.copyOf(byLanguage));
  }
}
