package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.spec.Worth.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a package's way of scoring into groups with points. */
final class Aggregation {
  private static final Fraction FULL_SCORE = Fraction.of(100);

  private Aggregation() {}

  static List<ScoredFolder> of(Problem problem, DataFolder data) {
    DataFolder secret =
        data.child("secret")
            .orElseThrow(
                () ->
                    new InputException(
                        data.path().resolve("secret")
                            + ": holds no tests. Add .in files with their .ans files."));
    boolean legacyKeys =
        data.all()
            .anyMatch(
                folder ->
                    Keys.LEGACY_GRADING.stream()
                        .anyMatch(key -> folder.own().get(key).isPresent()));
    if (problem.is("scoring") && (problem.legacy() || legacyKeys)) {
      return new LegacyGrading(problem.is("score")).groups(data, secret);
    }
    List<ScoredFolder> groups = new ArrayList<>();
    Optional<ScoredFolder> sample =
        data.child("sample").map(folder -> ScoredFolder.allOrNothing(folder, Fraction.ZERO));
    if (problem.is("scoring")) {
      sample.ifPresent(groups::add);
      addScored(secret, groups);
    } else {
      sample.map(ScoredFolder::asGate).ifPresent(groups::add);
      groups.add(ScoredFolder.allOrNothing(secret, FULL_SCORE));
    }
    return groups;
  }

  private static void addScored(DataFolder secret, List<ScoredFolder> groups) {
    Fraction max = maxScore(secret).orElse(FULL_SCORE);
    Scoring scoring = scoring(secret).orElse(Scoring.PER_TEST);
    List<String> needs = needs(secret, groups);
    if (scoring == Scoring.ALL_OR_NOTHING
        || secret.children().stream().noneMatch(DataFolder::configured)) {
      groups.add(group(secret, max, scoring).needing(needs));
      return;
    }
    if (scoring == Scoring.MIN) {
      throw Keys.unsupported(
          secret.own().where(),
          "score_aggregation: min over test data groups",
          "Use sum or pass-fail.");
    }
    if (!secret.inputs().isEmpty()) {
      throw new InputException(
          secret.inputs().get(0) + ": lies beside test data groups. Move it into one of them.");
    }
    Fraction total = Fraction.ZERO;
    for (DataFolder child : secret.children()) {
      Fraction points =
          maxScore(child)
              .orElseThrow(
                  () ->
                      child
                          .own()
                          .error(
                              "the group has no max_score. Give it one in its test_group.yaml."));
      groups.add(
          group(child, points, scoring(child).orElse(Scoring.ALL_OR_NOTHING))
              .needing(needs)
              .needing(needs(child, groups)));
      total = total.plus(points);
    }
    if (total.compareTo(max) > 0) {
      throw secret
          .own()
          .error(
              "the groups' scores add up to "
                  + total.rounded()
                  + ", more than the max_score of "
                  + max.rounded()
                  + ". Raise it, or lower theirs.");
    }
  }

  private static ScoredFolder group(DataFolder folder, Fraction points, Scoring scoring) {
    return ScoredFolder.of(folder, points, scoring, scoring != Scoring.ALL_OR_NOTHING);
  }

  /** A key of the folder's own, or the same under the name that drafts of the format gave it. */
  private static Optional<Node> setting(DataFolder folder, String key, String draftKey) {
    return folder
        .own()
        .get(key)
        .or(
            () ->
                folder
                    .own()
                    .get("scoring")
                    .flatMap(
                        draft ->
                            Keys.only(List.of("score", "aggregation", "require_pass"), draft)
                                .get(draftKey)));
  }

  private static Optional<Fraction> maxScore(DataFolder folder) {
    return setting(folder, "max_score", "score")
        .map(
            max -> {
              if (max.text().equals("unbounded")) {
                throw Keys.unsupported(max.where(), "unbounded scores", "Give max_score a number.");
              }
              return LegacyGrading.score(max);
            });
  }

  private static Optional<Scoring> scoring(DataFolder folder) {
    return setting(folder, "score_aggregation", "aggregation")
        .map(
            how ->
                switch (how.text()) {
                  case "pass-fail" -> Scoring.ALL_OR_NOTHING;
                  case "sum" -> Scoring.PER_TEST;
                  case "min" -> Scoring.MIN;
                  default -> throw how.unknown(List.of("pass-fail", "sum", "min"));
                });
  }

  private static List<String> needs(DataFolder folder, List<ScoredFolder> earlier) {
    List<String> names = earlier.stream().map(group -> group.folder().name()).toList();
    List<String> needs = new ArrayList<>();
    for (Node need :
        setting(folder, "require_pass", "require_pass").map(Node::items).orElse(List.of())) {
      if (names.contains(need.text())) {
        needs.add(need.text());
      } else if (!need.text().equals("sample")) {
        throw need.error(
            "require_pass must name earlier groups, not \""
                + need.text()
                + "\". "
                + Spelling.advice(need.text(), names));
      }
    }
    return needs;
  }
}
