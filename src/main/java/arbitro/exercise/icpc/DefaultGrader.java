package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.exercise.yaml.Spelling;
import arbitro.model.Fraction;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How the legacy format's default grader is set up for one folder.
 *
 * @param combine {@code sum}, {@code avg}, {@code min} or {@code max}
 * @param breaks judging stops at the first test or subgroup that is rejected
 */
record DefaultGrader(Rejects rejects, String combine, boolean breaks, boolean ignoresSample) {
  private static final List<String> VERDICT_MODES =
      List.of("worst_error", "first_error", "always_accept");
  private static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
  private static final List<String> FLAGS = List.of("ignore_sample", "accept_if_any_accepted");

  /** When the folder is rejected, which makes its score 0. */
  enum Rejects {
    IF_ANY_FAILS,
    IF_ALL_FAIL,
    NEVER
  }

  static DefaultGrader of(DataFolder folder) {
    Settings settings = folder.settings();
    requireDefaults(settings);
    List<String> flags = settings.words("grader_flags");
    List<String> known =
        Stream.of(VERDICT_MODES, SCORE_MODES, FLAGS).flatMap(List::stream).toList();
    for (String flag : flags) {
      if (!known.contains(flag)) {
        throw settings
            .get("grader_flags")
            .orElseThrow()
            .error("unknown grader flag \"" + flag + "\". " + Spelling.advice(flag, known));
      }
    }
    Rejects unlessAlways =
        flags.contains("accept_if_any_accepted") ? Rejects.IF_ALL_FAIL : Rejects.IF_ANY_FAILS;
    return new DefaultGrader(
        last(flags, VERDICT_MODES).equals("always_accept") ? Rejects.NEVER : unlessAlways,
        last(flags, SCORE_MODES),
        settings.get("on_reject").map(DefaultGrader::breaks).orElse(true),
        flags.contains("ignore_sample"));
  }

  private static void requireDefaults(Settings settings) {
    Optional<Node> custom = settings.get("grading").filter(node -> !node.text().equals("default"));
    if (custom.isPresent()) {
      throw Keys.unsupported(
          custom.get().where(), "custom graders", "Use the default grader with grader_flags.");
    }
    Optional<Node> consolation =
        settings.get("reject_score").filter(node -> node.number().signum() != 0);
    if (consolation.isPresent()) {
      throw Keys.unsupported(
          consolation.get().where(), "a reject_score other than 0", "Remove it.");
    }
  }

  private static boolean breaks(Node onReject) {
    return switch (onReject.text()) {
      case "break" -> true;
      case "continue" -> false;
      default -> throw onReject.unknown(List.of("break", "continue"));
    };
  }

  /** Of conflicting modes the last counts; the first of {@code modes} is the default. */
  private static String last(List<String> flags, List<String> modes) {
    return flags.stream().filter(modes::contains).reduce(modes.get(0), (earlier, later) -> later);
  }

  boolean strict() {
    return rejects == Rejects.IF_ANY_FAILS;
  }

  /** The folder's score when its tests and subgroups have these. */
  Fraction score(List<Fraction> scores) {
    Fraction sum = scores.stream().reduce(Fraction.ZERO, Fraction::plus);
    return switch (combine) {
      case "avg" -> sum.dividedBy(Fraction.of(scores.size()));
      case "min" -> Collections.min(scores);
      case "max" -> Collections.max(scores);
      default -> sum;
    };
  }
}
