package arbitro.sandbox.cache;

import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.model.Once;
import arbitro.model.Version;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs each distinct Step once. A Step that throws leaves nothing in the cache. */
public final class CachedSteps implements Steps {
  private final Sandbox sandbox;
  private final StepCache cache;
  private final String context;
  private final SecondOpinion secondOpinion = new SecondOpinion();
  private final Map<Hash, Once<Outcome>> underWay = new ConcurrentHashMap<>();
  private final AtomicInteger executed = new AtomicInteger();

  public CachedSteps(Sandbox sandbox, StepCache cache) {
    this(sandbox, cache, Version.build());
  }

  CachedSteps(Sandbox sandbox, StepCache cache, String judgeBuild) {
    this.sandbox = sandbox;
    this.cache = cache;
    this.context = judgeBuild + "/" + sandbox.level().label() + "/";
  }

  @Override
  public Outcome run(Step step) {
    return run(step, "", sandbox::run);
  }

  @Override
  public Outcome run(Step step, String identity, Function<Step, Outcome> how) {
    Hash key = StepKey.of(step, context + identity);
    // Threads that want one Step, such as the methods of a JUnit class, share one run of it.
    try {
      return underWay
          .computeIfAbsent(key, unused -> new Once<>(() -> recallOrRun(key, step, how)))
          .get();
    } finally {
      underWay.remove(key);
    }
  }

  private Outcome recallOrRun(Hash key, Step step, Function<Step, Outcome> how) {
    Optional<Outcome> known = cache.get(step.program().hash(), key);
    if (known.isPresent()) {
      return known.get();
    }
    executed.incrementAndGet();
    Outcome outcome = secondOpinion.run(step, how);
    cache.put(step.program().hash(), key, outcome);
    return outcome;
  }

  @Override
  public Path shared(Hash key, Supplier<FileTree> fill) {
    return cache.shared(key, fill);
  }

  @Override
  public Optional<Path> existing(Hash key) {
    return cache.existing(key);
  }

  @Override
  public Sandbox sandbox() {
    return sandbox;
  }

  /** How many Steps were not in the cache. */
  public int executed() {
    return executed.get();
  }
}
