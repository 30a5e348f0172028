package arbitro.cli;

import arbitro.grading.Battery;
import arbitro.grading.Evaluator;
import arbitro.grading.Workers;
import arbitro.model.InputException;
import arbitro.model.Units;
import arbitro.model.Version;
import arbitro.model.result.RunInfo;
import arbitro.model.spec.Exercise;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Sandboxes;
import arbitro.sandbox.Steps;
import arbitro.sandbox.cache.CachedSteps;
import arbitro.sandbox.cache.StepCache;
import java.util.Optional;

/** The sandbox, the cache and the workers of one command. */
final class Workbench implements AutoCloseable {
  static final int MOST_JOBS = 1024;

  /** Whose programs are about to run. */
  enum Trust {
    /** The user's own: without a sandbox they run after a notice. */
    OWN,
    /** Strangers': without a sandbox they run only if the user says so. */
    STRANGERS,
    /** Nobody's: sources are only read. */
    NOTHING_RUNS
  }

  private final JudgeOptions options;
  private final Workers workers;
  private final StepCache cache;
  private final Sandbox sandbox;
  private final CachedSteps steps;

  Workbench(Context context, JudgeOptions options, Trust trust) {
    this.options = options;
    this.workers = new Workers(options.jobs());
    this.cache =
        options.cached()
            ? StepCache.open(context.cacheFolder(), cacheCap(context), context::warn)
            : StepCache.none();
    this.sandbox = Sandboxes.open(options.confined(), context.cacheFolder());
    this.steps = new CachedSteps(sandbox, cache);
    if (options.confined()
        && sandbox.level() == Sandbox.Level.NONE
        && trust != Trust.NOTHING_RUNS) {
      if (trust == Trust.STRANGERS) {
        String why = String.join("\n", Sandboxes.shortfalls(sandbox));
        close();
        throw new InputException(
            "this machine offers no sandbox, so the programs would run with your own rights.\n"
                + why
                + "\nPass --sandbox none to run them all the same.");
      }
      context.say(
          "notice: this machine offers no sandbox, so the program runs with your own rights. `arbitro doctor` says why.");
    }
  }

  Evaluator evaluator(Exercise exercise) {
    return new Evaluator(exercise, steps, workers);
  }

  Steps steps() {
    return steps;
  }

  /** How many builds and runs were not in the cache. */
  int executed() {
    return steps.executed();
  }

  /** The conditions under which a battery has been used. */
  RunInfo runInfo(Battery battery, FeedbackOptions feedback, Optional<RunInfo.Shard> shard) {
    return new RunInfo(
        Version.release(),
        sandbox.level().label(),
        options.recorded(),
        battery.evaluator().toolchainVersions(),
        feedback.lang(),
        feedback.reveal(),
        shard);
  }

  @Override
  public void close() {
    sandbox.close();
    cache.close();
  }

  private static long cacheCap(Context context) {
    return context
        .variable("ARBITRO_CACHE_SIZE")
        .map(
            text ->
                Units.bytes(text)
                    .orElseThrow(
                        () ->
                            new InputException(
                                "ARBITRO_CACHE_SIZE: '" + text + "' is not a size such as 2GiB")))
        .orElse(StepCache.DEFAULT_CAP_BYTES);
  }
}
