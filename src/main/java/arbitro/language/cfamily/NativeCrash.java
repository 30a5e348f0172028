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

/** Explains an abort, from the last words that the C and C++ libraries printed. */
final class NativeCrash {
  private static final int ABORT = 6;
  private static final int LAST_WORDS = 2000;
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
    if (outcome.ending() != Outcome.Ending.SIGNALLED || outcome.code() != ABORT) {
      return Optional.empty();
    }
    Matcher thrown = THROWN.matcher(errors);
    if (thrown.find()) {
      String type = Objects.requireNonNullElse(thrown.group(1), thrown.group(2));
      return Optional.of(
          type.equals("std::bad_alloc")
              ? Crashes.outOfMemory(run, List.of())
              : Crashes.uncaught(type, thrown.group(3), List.of()));
    }
    Matcher assertion =
        ASSERTION.matcher(errors.substring(Math.max(0, errors.length() - LAST_WORDS)));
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
