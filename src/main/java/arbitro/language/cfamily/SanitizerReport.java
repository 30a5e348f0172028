package arbitro.language.cfamily;

import arbitro.language.Executable.Fault;
import arbitro.language.support.Crashes;
import arbitro.language.support.Crashes.Frame;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Project;
import arbitro.model.JudgeException;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a sanitizer's report into plain words, at the student's own file and line. */
final class SanitizerReport {
  private static final Pattern HEADLINE =
      Pattern.compile(
          "ERROR: (?:Address|Leak|UndefinedBehavior)Sanitizer: (?:attempting )?([\\w-]+)");
  private static final Pattern UNDEFINED =
      Pattern.compile("(?m)^(.{1,500}?):(\\d+):\\d+: runtime error: (.*)");
  private static final Pattern FRAME =
      Pattern.compile("^ +#\\d+ 0x\\p{XDigit}+ in (.*?):(\\d+)(?::\\d+)?$");
  private static final Pattern LEAKED = Pattern.compile("SUMMARY: \\w+: (\\d+) byte");
  private static final Pattern BROKEN =
      Pattern.compile(
          "(?m)^==\\d+==.*(?:LeakSanitizer has encountered a fatal error|[Ss]hadow memory range|ReserveShadowMemoryRange).*");

  /** The keys of the plain words for each kind of report. */
  private static final Map<String, String> WORDS =
      Map.ofEntries(
          Map.entry("heap-buffer-overflow", "heap-bounds"),
          Map.entry("stack-buffer-overflow", "array-bounds"),
          Map.entry("stack-buffer-underflow", "array-bounds"),
          Map.entry("dynamic-stack-buffer-overflow", "array-bounds"),
          Map.entry("global-buffer-overflow", "array-bounds"),
          Map.entry("heap-use-after-free", "use-after-free"),
          Map.entry("stack-use-after-scope", "use-after-scope"),
          Map.entry("stack-use-after-return", "use-after-scope"),
          Map.entry("double-free", "double-free"),
          Map.entry("free", "bad-free"),
          Map.entry("alloc-dealloc-mismatch", "mismatched-free"),
          Map.entry("new-delete-type-mismatch", "mismatched-free"),
          Map.entry("SEGV", "bad-pointer"));

  private final Project project;
  private final String report;

  SanitizerReport(Project project, String report) {
    this.project = project;
    this.report = report;
  }

  Optional<Fault> fault(RunSpec run) {
    Matcher broken = BROKEN.matcher(report);
    if (broken.find()) {
      throw new JudgeException(
          "the sanitizer cannot run on this machine (a leak check needs ptrace): "
              + Diagnostics.cut(broken.group()));
    }
    Matcher headline = HEADLINE.matcher(report);
    if (headline.find()) {
      return Optional.of(memoryFault(headline.group(1), report.substring(headline.end()), run));
    }
    Matcher undefined = UNDEFINED.matcher(report);
    return undefined.find() ? Optional.of(undefinedBehaviour(undefined)) : Optional.empty();
  }

  private Fault memoryFault(String kind, String rest, RunSpec run) {
    List<Frame> frames = frames(rest);
    return switch (kind) {
      case "stack-overflow" -> Crashes.stackOverflow(frames);
      case "allocator", "requested", "out", "calloc" -> Crashes.outOfMemory(run, frames);
      case "FPE" ->
          Crashes.fault(Verdict.RUNTIME_ERROR, Message.of("language.division"), frames, "division");
      case "detected" -> {
        Matcher leaked = LEAKED.matcher(rest);
        yield Crashes.fault(
            Verdict.MEMORY_ERROR,
            Message.of("language.leak", leaked.find() ? leaked.group(1) : "?"),
            frames,
            "leak");
      }
      default -> {
        String key =
            kind.equals("SEGV") && rest.contains("points to the zero page")
                ? "null-pointer"
                : WORDS.getOrDefault(kind, "bad-memory");
        Message access = Message.of(rest.contains("WRITE ") ? "language.writes" : "language.reads");
        yield Crashes.fault(
            Verdict.MEMORY_ERROR, Message.of("language." + key, access, kind), frames, key);
      }
    };
  }

  private Fault undefinedBehaviour(Matcher found) {
    List<Frame> frames = frames(report.substring(found.end()));
    if (frames.isEmpty()) {
      frames =
          project.ownFile(found.group(1)).map(file -> new Frame(file, found.group(2), "")).stream()
              .toList();
    }
    String detail = Diagnostics.cut(found.group(3).replaceAll("0x\\p{XDigit}+", "0x…"));
    return Crashes.fault(
        Verdict.MEMORY_ERROR,
        Message.of("language.undefined", detail),
        frames,
        "undefined: " + detail.replaceAll("-?\\d+", "N"));
  }

  /**
   * The student's frames in the first stack that has any. Later stacks tell where memory came from.
   */
  private List<Frame> frames(String text) {
    List<Frame> frames = new ArrayList<>();
    for (String line : text.lines().toList()) {
      if (line.isBlank() && !frames.isEmpty()) {
        break;
      }
      Matcher frame = FRAME.matcher(line);
      if (frame.matches()) {
        ownFrame(frame.group(1), frame.group(2)).ifPresent(frames::add);
      }
    }
    return frames;
  }

  /**
   * Both a function's signature and a path may hold spaces, so each space is tried as the divide.
   */
  private Optional<Frame> ownFrame(String functionAndPath, String line) {
    for (int space = functionAndPath.indexOf(' ');
        space >= 0;
        space = functionAndPath.indexOf(' ', space + 1)) {
      String path = functionAndPath.substring(space + 1);
      Optional<String> file =
          path.startsWith("/usr/") || path.startsWith("../")
              ? Optional.empty()
              : project.ownFile(path);
      if (file.isPresent()) {
        String function = functionAndPath.replaceFirst("[( ].*", "").replace(Habits.PREFIX, "");
        return Optional.of(new Frame(file.get(), line, function));
      }
    }
    return Optional.empty();
  }
}
