package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds tests that could all be removed without one more mutant surviving. */
final class IdleTests {
  private final Inquiry inquiry;
  private final Probes probes;
  private final Map<String, List<Trial>> kills;

  private IdleTests(Inquiry inquiry, Probes probes, List<Trial> trials) {
    this.inquiry = inquiry;
    this.probes = probes;
    this.kills =
        trials.stream()
            .filter(trial -> trial.killer().isPresent())
            .collect(
                Collectors.groupingBy(
                    Trial::killerId, TreeMap::new, Collectors.toCollection(ArrayList::new)));
  }

  /**
   * Those that were never a first failure, and, while time lasts, those whose kills the remaining
   * tests can all take over.
   */
  static List<String> find(Inquiry inquiry, Probes probes, List<Trial> trials, Deadline deadline) {
    IdleTests search = new IdleTests(inquiry, probes, trials);
    List<String> killers =
        search.kills.keySet().stream().sorted(Comparator.comparingInt(search::killCount)).toList();
    Runnable done = inquiry.phase("tests", killers.size());
    for (String test : killers) {
      search.handOver(test, deadline);
      done.run();
    }
    return probes.testIds().stream().filter(id -> !search.kills.containsKey(id)).toList();
  }

  private int killCount(String test) {
    return kills.getOrDefault(test, List.of()).size();
  }

  private void handOver(String test, Deadline deadline) {
    List<Trial> own = new ArrayList<>(kills.getOrDefault(test, List.of()));
    // The mutant that passed most tests is the likeliest to need this one, which ends the search.
    own.sort(Comparator.comparingInt(trial -> -trial.killer().orElseThrow().passedBefore()));
    List<Trial> retried = new ArrayList<>();
    for (Trial trial : own) {
      List<Probe> others =
          probes.facing(trial.mutant()).stream()
              .filter(
                  probe -> kills.containsKey(probe.test().id()) && !probe.test().id().equals(test))
              .sorted(Comparator.comparingInt(probe -> -killCount(probe.test().id())))
              .toList();
      Trial again = Trial.run(inquiry, trial.mutant(), others, deadline);
      if (again.killer().isEmpty()) {
        return;
      }
      retried.add(again);
    }
    kills.remove(test);
    retried.forEach(
        trial -> kills.computeIfAbsent(trial.killerId(), id -> new ArrayList<>()).add(trial));
  }
}
