package arbitro.exercise.icpc;

import arbitro.exercise.yaml.Node;
import arbitro.model.Verdict;
import arbitro.model.Words;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The verdicts that an example submission may get, and those of which it must get one. */
record Expectation(Set<Verdict> permitted, Set<Verdict> required) {
  /** The format has four verdicts. It does not say which of them too much output is. */
  private static final Map<String, Set<Verdict>> CODES =
      Map.of(
          "AC", Set.of(Verdict.ACCEPTED),
          "WA", Set.of(Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT, Verdict.OUTPUT_LIMIT),
          "TLE", Set.of(Verdict.TIME_LIMIT),
          "RTE", Set.of(Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT));

  private static final String ALL = "AC WA TLE RTE";
  static final Expectation ANY = of(ALL, ALL);

  /** What the name of a folder of {@code submissions/} promises. */
  static Expectation ofFolder(String name, boolean legacy) {
    return switch (name) {
      case "accepted" -> of("AC", "AC");
      case "rejected", "partially_accepted" -> of(ALL, "WA TLE RTE");
      case "wrong_answer" -> of("AC WA", "WA");
      case "time_limit_exceeded" -> of(legacy ? "AC WA TLE" : "AC TLE", "TLE");
      case "run_time_error" -> of(legacy ? ALL : "AC RTE", "RTE");
      case "brute_force" -> of("AC TLE RTE", "TLE RTE");
      default -> ANY;
    };
  }

  /** This, with what an entry of {@code submissions.yaml} says in its place. */
  Expectation replacedBy(Node entry) {
    return new Expectation(
        entry.get("permitted").map(Expectation::verdicts).orElse(permitted),
        entry.get("required").map(Expectation::verdicts).orElse(required));
  }

  private static Expectation of(String permitted, String required) {
    return new Expectation(verdicts(Words.split(permitted)), verdicts(Words.split(required)));
  }

  private static Set<Verdict> verdicts(Node list) {
    for (Node code : list.items()) {
      if (!CODES.containsKey(code.text())) {
        throw code.unknown(Words.split(ALL));
      }
    }
    return verdicts(list.texts());
  }

  private static Set<Verdict> verdicts(List<String> codes) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    codes.forEach(code -> verdicts.addAll(CODES.getOrDefault(code, Set.of())));
    return Collections.unmodifiableSet(verdicts);
  }
}
