package arbitro.analysis.audit;

import arbitro.grading.Battery;
import arbitro.grading.Workers;
import arbitro.judge.Finding;
import arbitro.model.Lang;
import arbitro.model.Verdict;
import arbitro.model.spec.Case;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What the parts of one audit share. Safe for many threads. */
final class Inquiry {
  private final Battery battery;
  private final Audit.Listener listener;
  private final SortedMap<String, String> notes = new ConcurrentSkipListMap<>();

  Inquiry(Battery battery, Audit.Listener listener) {
    this.battery = battery;
    this.listener = listener;
  }

  Battery battery() {
    return battery;
  }

  Workers workers() {
    return battery.evaluator().workers();
  }

  /** Announces a phase, and returns what to call as each of its items is done. */
  Runnable phase(String name, int items) {
    AtomicInteger done = new AtomicInteger();
    if (items > 0) {
      listener.progress(name, 0, items);
    }
    return () -> {
      synchronized (done) {
        listener.progress(name, done.incrementAndGet(), items);
      }
    };
  }

  /** Keeps one note for each topic: the least, so that the threads' order does not matter. */
  void note(String topic, String text) {
    notes.merge(topic, text, (one, other) -> one.compareTo(other) <= 0 ? one : other);
  }

  /** Notes a {@code judge-error}, which tells nothing of the program but much of the exercise. */
  void noteJudgeError(Case test, Finding finding) {
    if (finding.verdict() == Verdict.JUDGE_ERROR) {
      String why =
          finding.explanation().map(explanation -> explanation.message().in(Lang.EN)).orElse("");
      note("judge-error", "A program got a judge-error on " + test.id() + ": " + why);
    }
  }

  List<String> notes() {
    return List.copyOf(notes.values());
  }

  /** Whether the group of this test, or of this template, applies to a language. */
  boolean applies(Case test, String language) {
    return battery.exercise().groups().stream()
        .filter(group -> test.id().startsWith(group.name() + "/"))
        .allMatch(group -> group.appliesTo(language));
  }
}
