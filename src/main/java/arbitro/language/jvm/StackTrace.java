package arbitro.language.jvm;

import arbitro.language.Executable.Fault;
import arbitro.language.support.Crashes;
import arbitro.language.support.Crashes.Frame;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Project;
import arbitro.model.JudgeException;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a JVM prints when an exception ends the main thread. */
final class StackTrace {
  static final String HEADING = "Exception in thread \"main\" ";
  private static final Pattern EXCEPTION =
      Pattern.compile("(?:Caused by: )?([\\p{L}\\w.$]+)(?:: (.*))?");
  private static final Pattern FRAME = Pattern.compile("\tat (?:app//)?([^/(]+)\\((.+):(\\d+)\\)");
  private static final Pattern NO_MAIN =
      Pattern.compile(
          "(?i)\\AError: (?:no non-private zero argument|could not find or load main class|.{0,200}main.method).*");

  private StackTrace() {}

  static Optional<Fault> fault(Project project, RunSpec run, Outcome outcome) {
    String errors = Crashes.errors(run, outcome);
    if (errors.startsWith("Error occurred during initialization of")) {
      throw new JudgeException(
          "the JVM cannot start on this machine: " + Diagnostics.cut(errors.strip()));
    }
    int start = errors.lastIndexOf(HEADING);
    if (start >= 0) {
      return read(project, run, errors.substring(start + HEADING.length()));
    }
    if (errors.contains("java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler")) {
      return Optional.of(Crashes.outOfMemory(run, List.of()));
    }
    return NO_MAIN.matcher(errors).find()
        ? Optional.of(
            Crashes.fault(
                Verdict.RUNTIME_ERROR, Message.of("language.bad-main"), List.of(), "bad-main"))
        : Optional.empty();
  }

  private static Optional<Fault> read(Project project, RunSpec run, String printed) {
    // This one only wraps what a static initialiser threw.
    int cause =
        printed.startsWith("java.lang.ExceptionInInitializerError")
            ? printed.indexOf("Caused by: ")
            : 0;
    List<String> lines = printed.substring(Math.max(0, cause)).lines().toList();
    Matcher exception = EXCEPTION.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (!exception.matches()) {
      return Optional.empty();
    }
    List<Frame> frames = ownFrames(project, lines);
    return Optional.of(
        switch (exception.group(1)) {
          case "java.lang.OutOfMemoryError" -> Crashes.outOfMemory(run, frames);
          case "java.lang.StackOverflowError" -> Crashes.stackOverflow(frames);
          default ->
              Crashes.uncaught(
                  exception.group(1).replaceFirst("^java\\.(?:\\w+\\.)+", ""),
                  Objects.requireNonNullElse(exception.group(2), ""),
                  frames);
        });
  }

  /** The JDK's frames carry their module's name, which the pattern does not take. */
  private static List<Frame> ownFrames(Project project, List<String> lines) {
    Map<String, String> files = new HashMap<>();
    JavaFile.all(project.own()).forEach(file -> files.putIfAbsent(file.fileName(), file.path()));
    List<Frame> frames = new ArrayList<>();
    for (String line : lines) {
      Matcher frame = FRAME.matcher(line);
      String file = frame.matches() ? files.get(frame.group(2)) : null;
      if (file != null) {
        frames.add(new Frame(file, frame.group(3), frame.group(1)));
      }
    }
    return frames;
  }
}
