package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs mutants through a battery, likely killers first. */
final class Gauntlet {
  // The order of the tests is learnt between waves only, so it does not depend on the threads.
  private static final int WAVE = 16;

  private Gauntlet() {}

  /** One trial for each mutant, in their order. */
  static List<Trial> run(
      Inquiry inquiry, List<Mutant> mutants, Probes probes, long seed, Deadline deadline) {
    // Shuffled, so that what a short budget reaches is a fair sample.
    List<Integer> order =
        IntStream.range(0, mutants.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(order, new Random(seed));
    Runnable done = inquiry.phase("mutants", mutants.size());
    SortedMap<Integer, Trial> trials = new TreeMap<>();
    for (int start = 0; start < order.size(); start += WAVE) {
      List<Integer> wave = order.subList(start, Math.min(order.size(), start + WAVE));
      List<Trial> results =
          inquiry
              .workers()
              .map(
                  wave,
                  index -> {
                    Mutant mutant = mutants.get(index);
                    Trial trial =
                        Trial.run(
                            inquiry,
                            mutant,
                            likeliestFirst(probes.facing(mutant), mutant, trials.values()),
                            deadline);
                    if (trial.fate() != Trial.Fate.UNTRIED) {
                      done.run();
                    }
                    return trial;
                  });
      IntStream.range(0, wave.size()).forEach(i -> trials.put(wave.get(i), results.get(i)));
    }
    return List.copyOf(trials.values());
  }

  /** A kill counts for more the nearer its change was, and the more tests had missed it. */
  private static List<Probe> likeliestFirst(
      List<Probe> probes, Mutant mutant, Collection<Trial> past) {
    IdentityHashMap<Probe, Double> merit = new IdentityHashMap<>();
    for (Trial trial : past) {
      trial
          .killer()
          .ifPresent(
              kill ->
                  merit.merge(
                      kill.probe(),
                      (1 + Math.log1p(kill.passedBefore()))
                          / (1 + mutant.distanceTo(trial.mutant())),
                      Double::sum));
    }
    return probes.stream()
        .sorted(Comparator.comparingDouble(probe -> -merit.getOrDefault(probe, 0.0)))
        .toList();
  }
}
