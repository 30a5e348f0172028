package arbitro.grading;

import arbitro.judge.Finding;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.spec.Case;
import arbitro.model.spec.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes a program through a battery, leaving out what cannot count. */
public final class Examiner {
  private final Battery battery;
  private final Candidate candidate;
  private final Needs needs;
  private final Findings findings = new Findings(new ConcurrentHashMap<>());

  private Examiner(Battery battery, Candidate candidate) {
    this.battery = battery;
    this.candidate = candidate;
    this.needs = new Needs(battery.exercise(), candidate.source().language());
  }

  /** The findings on every test that applies, but for groups whose needs no variant meets. */
  public static Findings examine(Battery battery, Candidate candidate) {
    return new Examiner(battery, candidate).examine();
  }

  private Findings examine() {
    List<Group> waiting = new ArrayList<>(battery.exercise().groups());
    waiting.removeIf(group -> !group.appliesTo(needs.language()));
    while (!waiting.isEmpty()) {
      Set<String> pending = waiting.stream().map(Group::name).collect(Collectors.toSet());
      List<Group> ready =
          waiting.stream()
              .filter(group -> Collections.disjoint(group.worth().needs(), pending))
              .toList();
      battery
          .evaluator()
          .workers()
          .map(ready.stream().filter(this::canCount).toList(), this::examine)
          .forEach(findings.byTest()::putAll);
      waiting.removeIf(group -> ready.stream().anyMatch(done -> done.name().equals(group.name())));
    }
    return findings;
  }

  private boolean canCount(Group group) {
    return battery.exercise().variants().stream()
        .anyMatch(variant -> needs.unmet(group, variant, findings).isEmpty());
  }

  /**
   * Tests may run at once, so more of them may run than a run of time-limits allows. The second
   * pass discards those, and the result is the same at any number of jobs.
   */
  private Map<String, Map<String, Finding>> examine(Group group) {
    List<Case> cases = group.cases();
    Timeouts timeouts = new Timeouts(group.maxTimeouts());
    List<Integer> indices = IntStream.range(0, cases.size()).boxed().toList();
    List<Map<String, Finding>> found =
        battery
            .evaluator()
            .workers()
            .map(
                indices,
                index -> {
                  if (timeouts.skips(index)) {
                    return Map.of();
                  }
                  Map<String, Finding> byVariant = candidate.evaluate(cases.get(index));
                  if (byVariant.values().stream().allMatch(Finding::timedOut)) {
                    timeouts.add(index);
                  }
                  return byVariant;
                });
    Map<String, Map<String, Finding>> byTest = new HashMap<>();
    for (int index : indices) {
      byTest.put(
          cases.get(index).id(),
          timeouts.skips(index)
              ? candidate.forEveryVariant(
                  Finding.failed(
                      Verdict.SKIPPED, Message.of("judge.timeouts", group.maxTimeouts())))
              : found.get(index));
    }
    return byTest;
  }
}
