package arbitro.language.cfamily;

import arbitro.language.support.Launch;
import arbitro.model.Limits;
import arbitro.model.spec.BuildSpec.Sanitizer;
import arbitro.sandbox.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a build and its runs need for the checks that an exercise asks for. */
record Sanitizers(Set<Sanitizer> wanted) {
  /** The status with which a sanitizer ends a program, so that printed text alone is no report. */
  static final int EXIT_STATUS = 97;

  private static final String COMMON =
      "exitcode=" + EXIT_STATUS + ":color=never:allocator_may_return_null=1:handle_abort=0";

  List<String> flags() {
    if (wanted.isEmpty()) {
      return List.of();
    }
    List<String> flags = new ArrayList<>(List.of("-g1", "-fno-omit-frame-pointer"));
    if (wanted.contains(Sanitizer.ADDRESS)) {
      flags.add("-fsanitize=address");
    } else if (wanted.contains(Sanitizer.LEAKS)) {
      flags.add("-fsanitize=leak");
    }
    if (wanted.contains(Sanitizer.UNDEFINED)) {
      flags.addAll(List.of("-fsanitize=undefined", "-fno-sanitize-recover=undefined"));
    }
    return flags;
  }

  Map<String, String> environment() {
    if (wanted.isEmpty()) {
      return Map.of();
    }
    // The default quarantine alone would pass most memory limits.
    return Map.of(
        "ASAN_OPTIONS",
            COMMON
                + ":quarantine_size_mb=16:detect_stack_use_after_return=0:detect_leaks="
                + (wanted.contains(Sanitizer.LEAKS) ? 1 : 0),
        "LSAN_OPTIONS", COMMON,
        "UBSAN_OPTIONS", COMMON + ":print_stacktrace=1");
  }

  /** The checks take time and memory of their own, which is not the program's fault. */
  Limits allowFor(Limits limits) {
    return wanted.isEmpty()
        ? limits
        : Launch.slowed(limits, 3).withMemory(2 * limits.memoryBytes() + 128 * Limits.MIB);
  }

  Step.Profile profile() {
    return wanted.contains(Sanitizer.LEAKS) ? Step.Profile.RUN_TRACED : Step.Profile.RUN;
  }
}
