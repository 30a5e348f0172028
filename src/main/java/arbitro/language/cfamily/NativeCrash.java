package arbitro.language.cfamily;

import arbitro.language.Executable.Fault;
import arbitro.language.support.Crashes;
import arbitro.language.support.Crashes.Frame;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Project;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Explains the signals whose cause the C and C++ libraries print, or that memory use betrays. */
final class NativeCrash {
  /** The number of SIGABRT. */
  static final int ABORT = 6;

  private static final int SEGMENTATION_FAULT = 11;
  private static final Pattern THROWN =
      Pattern.compile(
          "(?:terminate called after throwing an instance of '(.*)'|uncaught exception of type (\\S+?)(?=: |\\n))(?:\\n +what\\(\\): +|: )?(.*)");
  private static final Pattern ASSERTION =
      Pattern.compile("(?m)\\w: (.{1,500}?):(\\d+): (.{1,500}?): Assertion [`'](.*)' failed\\.$");
  private static final Pattern HEAP =
      Pattern.compile(
          "(?:free|malloc|realloc|munmap_chunk)\\(\\): |double free or corruption|corrupted (?:size|double-linked|top size)");

  private NativeCrash() {}

  static Optional<Fault> fault(Project project, RunSpec run, Outcome outcome, String errors) {
    if (outcome.ending() != Outcome.Ending.SIGNALLED) {
      return Optional.empty();
    }
    if (outcome.code() == SEGMENTATION_FAULT) {
      // The stack may grow as far as the memory limit, and nothing else ends there with this
      // signal.
      boolean full = outcome.usage().peakBytes() > run.limits().memoryBytes() * 0.95;
      return full ? Optional.of(Crashes.stackOverflow(List.of())) : Optional.empty();
    }
    return outcome.code() == ABORT ? aborted(project, run, errors) : Optional.empty();
  }

  private static Optional<Fault> aborted(Project project, RunSpec run, String errors) {
    Matcher thrown = THROWN.matcher(errors);
    if (thrown.find()) {
      String type = Objects.requireNonNullElse(thrown.group(1), thrown.group(2));
      return Optional.of(
          type.equals("std::bad_alloc")
              ? Crashes.outOfMemory(run, List.of())
              : Crashes.uncaught(type, thrown.group(3), List.of()));
    }
    Matcher assertion = ASSERTION.matcher(errors);
    if (assertion.find()) {
      List<Frame> place =
          project
              .ownFile(assertion.group(1))
              .map(file -> new Frame(file, assertion.group(2), assertion.group(3)))
              .stream()
              .toList();
      return Optional.of(
          Crashes.fault(
              Verdict.RUNTIME_ERROR,
              Message.of("language.assertion", Diagnostics.cut(assertion.group(4))),
              place,
              "assertion"));
    }
    if (errors.contains("stack smashing detected")) {
      return Optional.of(plain("stack-smashed"));
    }
    return HEAP.matcher(errors).find() ? Optional.of(plain("heap-damaged")) : Optional.empty();
  }

  private static Fault plain(String kind) {
    return Crashes.fault(Verdict.RUNTIME_ERROR, Message.of("language." + kind), List.of(), kind);
  }
}
