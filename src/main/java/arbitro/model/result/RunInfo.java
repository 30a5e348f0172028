package arbitro.model.result;

import arbitro.model.Lang;
import java.util.Map;
import java.util.Optional;

/**
 * The conditions of a grading.
 *
 * @param sandbox the level's name
 * @param options the command line's overrides, by option name without dashes
 * @param toolchains the version of each language's tools that was used
 * @param lang the language of the feedback
 * @param reveal students may see hidden tests
 */
public record RunInfo(
    String version,
    String sandbox,
    Map<String, String> options,
    Map<String, String> toolchains,
    Lang lang,
    boolean reveal,
    Optional<Shard> shard) {
  /**
   * Part {@code index} of {@code count}, from 1.
   *
   * @param cohort a digest of the whole class's ids, which all the parts share
   */
  public record Shard(int index, int count, String cohort) {}
}
