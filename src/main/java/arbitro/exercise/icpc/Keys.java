package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import arbitro.model.InputException;
import java.util.List;
import java.util.stream.Stream;

/** The format's keys. Packages in the wild mix its versions, so each file takes those of all. */
final class Keys {
  static final List<String> PROBLEM =
      of(
          "problem_format_version type name uuid version author credits source source_url license",
          "rights_owner embargo_until limits validation validator_flags grading scoring keywords",
          "languages allow_file_writing constants");
  static final List<String> LIMITS =
      of(
          "time_limit time_multiplier time_multipliers time_safety_margin time_resolution memory",
          "output code compilation_time compilation_memory validation_time validation_memory",
          "validation_output validation_passes");
  static final List<String> TEST =
      of(
          "args input_validator_args output_validator_args input_visualizer_args",
          "output_visualizer_args full_feedback hint description");
  static final List<String> LEGACY_GRADING =
      of("on_reject grading grader_flags accept_score reject_score range");
  static final List<String> GROUP =
      Stream.of(
              TEST,
              LEGACY_GRADING,
              of(
                  "max_score score_aggregation require_pass scoring static_validation_score",
                  "static_validator_args input_validator_flags output_validator_flags"))
          .flatMap(List::stream)
          .toList();

  private Keys() {}

  /** The map, once it is known to have no other keys. */
  static Node only(List<String> known, Node map) {
    for (Node value : map.entries().values()) {
      if (!known.contains(value.key())) {
        throw value.unknownKey(known);
      }
    }
    return map;
  }

  /** The refusal of a feature of the format, by its name. */
  static InputException unsupported(Object where, String feature, String mend) {
    return new InputException(where + ": Arbitro does not support " + feature + ". " + mend);
  }

  private static List<String> of(String... lines) {
    return List.of(String.join(" ", lines).split(" "));
  }
}
