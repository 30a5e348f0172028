package arbitro.judge;

import arbitro.language.Executable;
import arbitro.model.Fraction;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.sandbox.Outcome.Usage;
import java.util.List;
import java.util.Optional;

/**
 * What a Judge made of one test, before any points are attached.
 *
 * @param credit the share of the test that was earned, from 0 to 1
 * @param explanation absent when the test passed
 */
public record Finding(
    Verdict verdict, Fraction credit, Optional<Explanation> explanation, Usage usage) {
  public static final Finding ACCEPTED =
      new Finding(Verdict.ACCEPTED, Fraction.ONE, Optional.empty(), Usage.NONE);

  public static Finding failed(Verdict verdict, Explanation why) {
    return new Finding(verdict, Fraction.ZERO, Optional.of(why), Usage.NONE);
  }

  public static Finding failed(Verdict verdict, Message message) {
    return failed(verdict, Explanation.of("", message));
  }

  public boolean passed() {
    return verdict == Verdict.ACCEPTED;
  }

  /** Whether the run took all the time that it had. */
  public boolean timedOut() {
    return verdict == Verdict.TIME_LIMIT
        || explanation.filter(why -> why.kind().equals(Executable.Fault.HEAP_FULL)).isPresent();
  }

  /** The sort of fault, whatever the input: its verdict and {@link Explanation#kind}. */
  public String kind() {
    return verdict.label() + explanation.map(why -> "/" + why.kind()).orElse("");
  }

  public Finding using(Usage used) {
    return new Finding(verdict, credit, explanation, used);
  }

  /** Adds notes to a failure; a pass stays as it is. */
  public Finding withNotes(List<Message> notes) {
    return new Finding(verdict, credit, explanation.map(why -> why.withNotes(notes)), usage);
  }
}
