package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.analysis.shrink.FailureShrinker;
import arbitro.model.Lang;
import arbitro.model.audit.ClassAudit;
import arbitro.model.spec.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Most of the class giving one same wrong answer to a test.
 *
 * @param asked how many of that variant's submissions ran the test
 */
record Majority(Case test, List<Contender> members, int asked) {
  /** The majority against the reference on a test, in any variant. It takes two at least. */
  static Stream<Majority> on(Case test, List<Contender> contenders) {
    return contenders.stream()
        .filter(contender -> contender.met().contains(test.id()))
        .collect(
            Collectors.groupingBy(
                contender -> contender.variant().name(), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(asked -> among(test, asked));
  }

  private static Stream<Majority> among(Case test, List<Contender> asked) {
    Map<String, List<Contender>> byBehaviour = new HashMap<>();
    for (Contender contender : asked) {
      contender
          .failureOn(test)
          .ifPresent(
              failure ->
                  byBehaviour
                      .computeIfAbsent(behaviour(failure), key -> new ArrayList<>())
                      .add(contender));
    }
    return byBehaviour.values().stream()
        .filter(members -> members.size() > 1 && 2 * members.size() > asked.size())
        .map(members -> new Majority(test, members, asked.size()));
  }

  private static String behaviour(Failure failure) {
    return failure.feedback(Lang.EN).behaviour();
  }

  /** The case against the reference, on a shrunk input when the majority holds there too. */
  ClassAudit.Suspicion suspicion(Inquiry inquiry, FreshInputs fresh, Deadline deadline) {
    Failure whole = members.get(0).failureOn(test).orElseThrow();
    Failure small = FailureShrinker.shrink(inquiry.battery(), whole, deadline.share(0.5));
    List<Boolean> agreements =
        inquiry
            .workers()
            .map(
                members,
                member -> {
                  Optional<Failure> again =
                      member
                          .failureOn(test)
                          .filter(failure -> !deadline.passed())
                          .map(failure -> failure.on(small.test()));
                  return again
                      .filter(
                          failure ->
                              !failure.finding().passed()
                                  && behaviour(failure).equals(behaviour(small)))
                      .isPresent();
                });
    int agreeing = Collections.frequency(agreements, true);
    return 2 * agreeing > asked
        ? new ClassAudit.Suspicion(fresh.witness(small), agreeing, asked)
        : new ClassAudit.Suspicion(fresh.witness(whole), members.size(), asked);
  }
}
