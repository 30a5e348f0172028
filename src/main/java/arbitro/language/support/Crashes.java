package arbitro.language.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.language.Executable.Fault;
import arbitro.model.Message;
import arbitro.model.Units;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.util.List;

/** The parts of a crash report that every language shares. */
public final class Crashes {
  private static final int FRAMES_SHOWN = 5;
  private static final int TAIL_BYTES = 128 * 1024;

  /** A place in the student's own code, on the way to a crash. */
  public record Frame(String file, String line, String function) {}

  private Crashes() {}

  /** What the program wrote to standard error, which on a terminal is the end of its output. */
  public static String errors(RunSpec run, Outcome outcome) {
    String text = outcome.errors().text();
    if (run.terminal()) {
      byte[] output = outcome.output().bytes();
      int start = Math.max(0, output.length - TAIL_BYTES);
      text = new String(output, start, output.length - start, UTF_8) + text;
    }
    return text.replace("\r\n", "\n");
  }

  /**
   * A fault that names its place.
   *
   * @param frames innermost first
   */
  public static Fault fault(Verdict verdict, Message what, List<Frame> frames, String kind) {
    if (frames.isEmpty()) {
      return new Fault(verdict, what, List.of(), kind);
    }
    Frame first = frames.get(0);
    List<Message> notes =
        frames.stream()
            .distinct()
            .limit(FRAMES_SHOWN)
            .map(
                frame ->
                    Message.of(
                        "language.frame",
                        frame.file(),
                        frame.line(),
                        Diagnostics.cut(frame.function())))
            .toList();
    return new Fault(
        verdict,
        Message.of("language.located", what, first.file(), first.line()),
        notes.size() > 1 ? notes : List.of(),
        kind);
  }

  /** An exception that nothing caught; {@code detail} may be empty. */
  public static Fault uncaught(String type, String detail, List<Frame> frames) {
    String named = Diagnostics.cut(detail.isBlank() ? type : type + ": " + detail.strip());
    return fault(
        Verdict.RUNTIME_ERROR,
        Message.of("language.uncaught", named),
        frames,
        Diagnostics.cut(type));
  }

  public static Fault stackOverflow(List<Frame> frames) {
    return fault(
        Verdict.RUNTIME_ERROR, Message.of("language.stack-overflow"), frames, "stack-overflow");
  }

  public static Fault outOfMemory(RunSpec run, List<Frame> frames) {
    Message what =
        Message.of("language.out-of-memory", Units.showBytes(run.limits().memoryBytes()));
    return fault(Verdict.MEMORY_LIMIT, what, frames, "out-of-memory");
  }

  /** The time ran out while a collector searched a full heap for room. */
  public static Fault heapFull(RunSpec run) {
    Message what = Message.of("language.heap-full", Units.showBytes(run.limits().memoryBytes()));
    return fault(Verdict.MEMORY_LIMIT, what, List.of(), Fault.HEAP_FULL);
  }
}
