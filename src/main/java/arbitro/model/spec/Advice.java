package arbitro.model.spec;

import arbitro.model.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What an exercise says about a submission without changing its points.
 *
 * @param compilerHints shown when a failed build's messages match
 * @param flags raised for a human's eye when the source matches
 */
public record Advice(List<CompilerHint> compilerHints, List<FlagRule> flags) {
  public static final Advice NONE = new Advice(List.of(), List.of());

  /** A hint for builds whose messages hold {@code match}. */
  public record CompilerHint(Pattern match, Message hint) {}

  /** Raises the flag {@code name} when {@code query} finds something. */
  public record FlagRule(String name, SourceQuery query, Optional<Message> message) {}
}
