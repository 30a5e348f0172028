package arbitro.exercise.icpc;

import arbitro.exercise.icpc.DefaultGrader.Rejects;
import arbitro.exercise.yaml.Node;
import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.spec.Worth.Scoring;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Flattens the legacy format's tree of graders into groups that give the same score for every
 * result, and refuses the trees for which there are none.
 *
 * @param validatorScores the output validator gives each test its score
 */
record LegacyGrading(boolean validatorScores) {
  private static final String MEND =
      "Put \"grader_flags: ignore_sample\" in data/testdata.yaml. Then give each subtask a folder with \"grader_flags: min\", or use \"grader_flags: sum always_accept\" with \"on_reject: continue\".";

  List<ScoredFolder> groups(DataFolder data, DataFolder secret) {
    DefaultGrader top = DefaultGrader.of(data);
    List<ScoredFolder> groups = new ArrayList<>();
    Optional<DataFolder> sample = data.child("sample");
    if (sample.isPresent() && top.ignoresSample()) {
      groups.add(ScoredFolder.allOrNothing(sample.get(), Fraction.ZERO));
    } else if (sample.isPresent()) {
      requireSum(data, top);
      boolean gate = (top.strict() || top.breaks()) && canReject(sample.get());
      flatten(sample.get()).forEach(group -> groups.add(gate ? group.asGate() : group));
    }
    boolean secretIsGate =
        top.strict()
            && groups.stream().anyMatch(group -> !group.worth().points().orElseThrow().isZero())
            && canReject(secret);
    flatten(secret).forEach(group -> groups.add(secretIsGate ? group.asGate() : group));
    return groups;
  }

  /** A score as the format writes it. */
  static Fraction score(Node node) {
    if (node.number().signum() < 0) {
      throw Keys.unsupported(node.where(), "negative scores", "Use 0 or more.");
    }
    return node.fraction();
  }

  private List<ScoredFolder> flatten(DataFolder folder) {
    DefaultGrader grader = DefaultGrader.of(folder);
    if (isAllOrNothing(folder)) {
      return List.of(ScoredFolder.allOrNothing(folder, fullScore(folder)));
    }
    if (folder.children().isEmpty()) {
      return List.of(leaf(folder, grader));
    }
    requireSum(folder, grader);
    if (grader.strict()
        && (!folder.inputs().isEmpty() || folder.children().stream().anyMatch(this::canReject))) {
      throw refusal(
          folder, "a group that is rejected whole while its subgroups give partial scores");
    }
    List<ScoredFolder> groups = new ArrayList<>();
    if (!folder.inputs().isEmpty()) {
      if (grader.breaks()) {
        throw refusal(folder, "on_reject: break in a group of both tests and subgroups");
      }
      groups.add(leaf(folder.withoutChildren(), grader));
    }
    List<String> earlier = new ArrayList<>();
    for (DataFolder child : folder.children()) {
      List<ScoredFolder> below = flatten(child);
      below.forEach(group -> groups.add(group.needing(earlier)));
      boolean last = child.equals(folder.children().get(folder.children().size() - 1));
      if (grader.breaks() && !last && canReject(child)) {
        below.forEach(group -> earlier.add(group.folder().name()));
      }
    }
    return groups;
  }

  private ScoredFolder leaf(DataFolder folder, DefaultGrader grader) {
    Fraction points = validatorScores ? topOfRange(folder) : fullScore(folder);
    if (grader.combine().equals("min") || folder.size() == 1) {
      return ScoredFolder.of(folder, points, Scoring.MIN, validatorScores);
    }
    if (grader.combine().equals("max")) {
      throw refusal(folder, "the grader flag max");
    }
    if (grader.strict() || grader.breaks()) {
      throw refusal(
          folder,
          "the grader flag "
              + grader.combine()
              + " over partial scores "
              + (grader.strict() ? "that one rejected test voids" : "with on_reject: break"));
    }
    // An average gives every test the group's whole range, and a sum a share of it.
    ScoredFolder group = ScoredFolder.of(folder, points, Scoring.PER_TEST, validatorScores);
    return validatorScores && grader.combine().equals("avg")
        ? new ScoredFolder(folder, group.worth(), points)
        : group;
  }

  private boolean isAllOrNothing(DataFolder folder) {
    return folder.all().allMatch(below -> DefaultGrader.of(below).strict())
        && (!validatorScores || range(folder).filter(Fraction::isZero).isPresent());
  }

  /** Whether one failed test rejects the folder. Only such a group can gate others or be needed. */
  private boolean canReject(DataFolder folder) {
    DefaultGrader grader = DefaultGrader.of(folder);
    if (grader.rejects() == Rejects.NEVER) {
      return false;
    }
    if (isAllOrNothing(folder)
        || (folder.inputs().size() == 1 && folder.children().isEmpty() && !validatorScores)) {
      return true;
    }
    throw refusal(folder, "partial scores in a group whose verdict decides other groups' scores");
  }

  private Fraction fullScore(DataFolder folder) {
    Fraction each =
        validatorScores
            ? Fraction.ZERO
            : folder.settings().get("accept_score").map(LegacyGrading::score).orElse(Fraction.ONE);
    return DefaultGrader.of(folder)
        .score(
            Stream.concat(
                    folder.inputs().stream().map(input -> each),
                    folder.children().stream().map(this::fullScore))
                .toList());
  }

  private static Fraction topOfRange(DataFolder folder) {
    return range(folder)
        .orElseThrow(
            () ->
                Keys.unsupported(
                    folder.own().where(),
                    "unbounded scores",
                    "Give the group a range, such as \"range: 0 100\"."));
  }

  private static Optional<Fraction> range(DataFolder folder) {
    List<String> ends = folder.settings().words("range");
    return ends.stream()
        .skip(1)
        .findFirst()
        .filter(top -> top.matches("\\+?\\d{1,12}(\\.\\d{1,12})?"))
        .map(top -> Fraction.of(new BigDecimal(top)));
  }

  private static void requireSum(DataFolder folder, DefaultGrader grader) {
    if (!grader.combine().equals("sum") && folder.children().size() + folder.inputs().size() > 1) {
      throw refusal(folder, "the grader flag " + grader.combine() + " over subgroups");
    }
  }

  private static InputException refusal(DataFolder folder, String feature) {
    return Keys.unsupported(
        folder.settings().get("grader_flags").orElse(folder.own()).where(),
        feature + " (in " + folder.path() + ")",
        MEND);
  }
}
