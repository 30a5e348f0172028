package arbitro.language.python;

import arbitro.language.Executable.Fault;
import arbitro.language.support.Crashes;
import arbitro.language.support.Crashes.Frame;
import arbitro.language.support.Project;
import arbitro.model.spec.RunSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the traceback of an exception that ended a Python program. */
final class Traceback {
  private static final String HEADING = "Traceback (most recent call last):\n";
  private static final Pattern FRAME =
      Pattern.compile("  File \"(.*)\", line (\\d+)(?:, in (.*))?");
  private static final Pattern EXCEPTION =
      Pattern.compile("(?:__main__\\.)?([\\p{L}\\w.<>]+)(?:: (.*))?");

  private Traceback() {}

  static Optional<Fault> fault(Project project, RunSpec run, String errors) {
    int start = errors.lastIndexOf(HEADING);
    if (start < 0) {
      // With no memory left, even the traceback may fail.
      return errors.endsWith("MemoryError\n")
          ? Optional.of(Crashes.outOfMemory(run, List.of()))
          : Optional.empty();
    }
    Deque<Frame> frames = new ArrayDeque<>();
    for (String line : errors.substring(start + HEADING.length()).lines().toList()) {
      Matcher frame = FRAME.matcher(line);
      Matcher exception = EXCEPTION.matcher(line);
      if (frame.matches()) {
        project
            .ownFile(frame.group(1))
            .ifPresent(
                file ->
                    frames.push(
                        new Frame(
                            file,
                            frame.group(2),
                            Objects.requireNonNullElse(frame.group(3), "<module>"))));
      } else if (exception.matches()) {
        return Optional.of(
            switch (exception.group(1)) {
              case "MemoryError" -> Crashes.outOfMemory(run, List.copyOf(frames));
              case "RecursionError" -> Crashes.stackOverflow(List.copyOf(frames));
              default ->
                  Crashes.uncaught(
                      exception.group(1),
                      Objects.requireNonNullElse(exception.group(2), ""),
                      List.copyOf(frames));
            });
      }
    }
    return Optional.empty();
  }
}
