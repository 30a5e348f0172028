package arbitro.judge;

import arbitro.language.Executable;
import arbitro.language.Source;
import arbitro.model.FileTree;
import arbitro.model.spec.Case;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Outcome.Usage;
import arbitro.sandbox.Running;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A built program facing one test. It runs when first asked to, and only once. */
public final class Attempt {
  private final Steps steps;
  private final Source source;
  private final Executable executable;
  private final Case test;
  private final List<Outcome> outcomes = new ArrayList<>();
  private Optional<Finding> fault = Optional.empty();

  public Attempt(Steps steps, Source source, Executable executable, Case test) {
    this.steps = steps;
    this.source = source;
    this.executable = executable;
    this.test = test;
  }

  public Steps steps() {
    return steps;
  }

  public Source source() {
    return source;
  }

  public Executable executable() {
    return executable;
  }

  public Case test() {
    return test;
  }

  /** The Step of run {@code index}, from 0. Each run of each test has a seed of its own. */
  public Step step(int index) {
    return executable.step(test.run(), ((long) test.id().hashCode() << 20) + index);
  }

  /** The outcomes of the test's runs, up to the first that went wrong. */
  public List<Outcome> outcomes() {
    while (outcomes.size() < test.run().count() && fault.isEmpty()) {
      Step step = step(outcomes.size());
      // Where nothing is pinned the Steps are equal, yet each must be a run of its own.
      String identity = (test.run().terminal() ? "terminal " : "run ") + outcomes.size();
      Outcome outcome = steps.run(step, identity, this::execute);
      outcomes.add(outcome);
      fault = faultOf(outcome);
    }
    return outcomes;
  }

  /** The finding for a run that crashed or passed a limit, or else what {@code clean} decides. */
  public Finding ifClean(Function<List<Outcome>, Finding> clean) {
    List<Outcome> all = outcomes();
    return fault.orElseGet(() -> clean.apply(all)).using(heaviest(all));
  }

  /** What went wrong in a run, whatever it printed. */
  public Optional<Finding> faultOf(Outcome outcome) {
    return RunFaults.of(executable, test.run(), outcome);
  }

  /** The files in the working folder that the exercise put there. */
  public FileTree givenFiles() {
    return test.build().overlayFor(source.language()).under(test.run().files());
  }

  /** Limits hold for each run, so a test reports its slowest. */
  static Usage heaviest(List<Outcome> runs) {
    Usage heaviest = Usage.NONE;
    for (Outcome run : runs) {
      heaviest = run.usage().cpu().compareTo(heaviest.cpu()) >= 0 ? run.usage() : heaviest;
    }
    return heaviest;
  }

  private Outcome execute(Step step) {
    Outcome outcome = test.run().terminal() ? onTerminal(step) : steps.sandbox().run(step);
    // This throws when the runtime itself failed, which keeps such an outcome out of the cache.
    faultOf(outcome);
    return outcome;
  }

  private Outcome onTerminal(Step step) {
    try (Running running = steps.sandbox().start(step, Sandbox.Streams.TERMINAL)) {
      running.send(step.input().bytes());
      running.closeInput();
      return running.await();
    }
  }
}
