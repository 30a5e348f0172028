package arbitro.analysis.audit;

import arbitro.analysis.shrink.Deadline;
import arbitro.analysis.shrink.Failure;
import arbitro.analysis.shrink.FailureShrinker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shrinks many failures to few inputs: each shrunk input is first offered to all the others. */
final class SharedShrinking {
  private SharedShrinking() {}

  /** The failures in their order. Those that the deadline does not reach stay as they are. */
  static List<Failure> shrink(Inquiry inquiry, List<Failure> failures, Deadline deadline) {
    List<Failure> results = new ArrayList<>(failures);
    List<Integer> open =
        IntStream.range(0, failures.size())
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    Runnable done = inquiry.phase("shrinking", failures.size());
    while (!open.isEmpty() && !deadline.passed()) {
      int first = open.remove(0);
      Failure small =
          FailureShrinker.shrink(
              inquiry.battery(), failures.get(first), deadline.share(open.isEmpty() ? 1 : 0.25));
      results.set(first, small);
      done.run();
      List<Integer> others = List.copyOf(open);
      List<Optional<Failure>> shared =
          inquiry
              .workers()
              .map(
                  others,
                  index ->
                      deadline.passed()
                          ? Optional.<Failure>empty()
                          : alsoOn(failures.get(index), small));
      for (int i = 0; i < others.size(); i++) {
        Integer index = others.get(i);
        shared
            .get(i)
            .ifPresent(
                failure -> {
                  results.set(index, failure);
                  open.remove(index);
                  done.run();
                });
      }
    }
    return results;
  }

  private static Optional<Failure> alsoOn(Failure failure, Failure small) {
    boolean comparable =
        failure.variant().equals(small.variant())
            && failure.test().build().equals(small.test().build());
    return comparable
        ? Optional.of(failure.on(small.test()))
            .filter(found -> found.finding().kind().equals(failure.finding().kind()))
        : Optional.empty();
  }
}
