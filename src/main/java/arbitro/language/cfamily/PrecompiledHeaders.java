package arbitro.language.cfamily;

import arbitro.language.support.Builds;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Precompiles the sets of standard headers that a class keeps including. A source only ever gets
 * headers that it includes itself, so a missing {@code #include} still fails.
 */
final class PrecompiledHeaders {
  private static final String HEADER = "standard.h";
  private static final List<String> HEAVY = List.of("<bits/stdc++.h>", "<iostream>");
  // Precompiling costs about two compilations. A heavy header repays that at once; a set saves
  // less.
  private static final int USES_FOR_HEAVY = 2;
  private static final int USES_FOR_SET = 5;
  // Each takes 25 to 100 MiB of the cache.
  private static final int MOST_BUILT = 8;

  private final Compiler compiler;
  private final Steps steps;
  private final Map<Hash, AtomicInteger> uses = new ConcurrentHashMap<>();
  private final Map<Choice, Path> ready = new ConcurrentHashMap<>();
  private final AtomicInteger built = new AtomicInteger();

  /** A precompiled header is valid only under the flags that it was made with. */
  private record Choice(List<String> headers, List<String> flags) {}

  PrecompiledHeaders(Compiler compiler, Steps steps) {
    this.compiler = compiler;
    this.steps = steps;
  }

  /** A compilation with the same outcome, and a shorter one where that is possible. */
  Step speedUp(Step step, Set<String> leading, Flags flags) {
    Optional<String> heavy = HEAVY.stream().filter(leading::contains).findFirst();
    if (heavy.isEmpty() || compiler.isClang()) {
      return step;
    }
    Choice whole = new Choice(List.copyOf(new TreeSet<>(leading)), flags.compile());
    if (leading.size() > 1 && !heavy.get().equals(HEAVY.get(0))) {
      consider(whole, USES_FOR_SET);
    }
    if (!ready.containsKey(whole)) {
      consider(new Choice(List.of(heavy.get()), flags.compile()), USES_FOR_HEAVY);
    }
    return ready.entrySet().stream()
        .filter(
            each ->
                each.getKey().flags().equals(flags.compile())
                    && leading.containsAll(each.getKey().headers()))
        .max(
            Comparator.comparingInt(
                each ->
                    each.getKey().headers().contains(HEAVY.get(0))
                        ? Integer.MAX_VALUE
                        : each.getKey().headers().size()))
        .map(best -> including(step, best.getValue()))
        .orElse(step);
  }

  /** Only the thread that reaches the threshold builds; the others go on without meanwhile. */
  private void consider(Choice choice, int threshold) {
    if (ready.containsKey(choice)) {
      return;
    }
    Hash key =
        Hash.builder()
            .add("precompiled header")
            .add(compiler.tool().toolchain().fingerprint())
            .add(choice.headers())
            .add(choice.flags())
            .build();
    int count = uses.computeIfAbsent(key, unused -> new AtomicInteger()).incrementAndGet();
    Optional<Path> folder = count == 1 ? steps.existing(key) : Optional.empty();
    if (folder.isEmpty() && count == threshold && built.incrementAndGet() <= MOST_BUILT) {
      folder = Optional.of(steps.shared(key, () -> precompile(choice)));
    }
    folder.ifPresent(found -> ready.put(choice, found));
  }

  /** Should this fail, the header's text is left alone in the folder, and gcc reads that. */
  private FileTree precompile(Choice choice) {
    FileTree text =
        FileTree.of(
            HEADER,
            Blob.of(
                choice.headers().stream()
                    .map(header -> "#include " + header + "\n")
                    .collect(Collectors.joining())));
    List<String> arguments = new ArrayList<>(choice.flags());
    arguments.addAll(List.of("-x", "c++-header", HEADER, "-o", HEADER + ".gch"));
    Outcome outcome = steps.sandbox().run(compiler.step(arguments, text, HEADER + ".gch"));
    return outcome.exitedWith(0) ? text.under(outcome.files()) : text;
  }

  private static Step including(Step step, Path folder) {
    List<String> command = new ArrayList<>(step.command());
    command.addAll(1, List.of("-include", folder.resolve(HEADER).toString()));
    return Builds.step(
            command, step.program(), step.collect(), Tool.seeing(step.toolchain(), folder))
        .withLimits(step.limits());
  }
}
