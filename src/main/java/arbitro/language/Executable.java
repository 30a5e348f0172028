package arbitro.language;

import arbitro.model.FileTree;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import java.util.List;
import java.util.Optional;

/** A built program. */
public interface Executable {
  /**
   * The Step for one run. It collects the run's output files, and its limits allow for the
   * language's own overhead.
   *
   * @param seed picks the pinned clock, process id and seed; unused unless the build pins them
   */
  Step step(RunSpec run, long seed);

  /**
   * What only the language can tell from an outcome: an uncaught exception, a sanitizer's report, a
   * heap that ran out. Empty when it has nothing to add to the ending and the exit status.
   *
   * @throws arbitro.model.JudgeException when the runtime itself failed
   */
  Optional<Fault> fault(RunSpec run, Outcome outcome);

  /** What the build made, such as class files. */
  FileTree products();

  /**
   * A run that went wrong.
   *
   * @param notes such as the frames of the student's own code
   * @param kind names the fault without its place, such as the exception's class
   */
  record Fault(Verdict verdict, Message message, List<Message> notes, String kind) {
    /** The kind of a memory-limit that also used up the run's time. */
    public static final String HEAP_FULL = "heap-full";
  }
}
