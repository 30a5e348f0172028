package arbitro.grading;

import arbitro.grading.Verifier.Proof;
import arbitro.judge.Finding;
import arbitro.language.Detection;
import arbitro.model.Verdict;
import arbitro.model.spec.Authoring.Sample;
import arbitro.model.spec.Case;
import arbitro.model.spec.Variant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks that the programs whose verdicts are known beforehand get them. */
record SampleProof(Battery battery) {
  Proof prove() {
    List<Sample> samples = battery.exercise().authoring().samples();
    Predicate<Sample> known =
        sample -> battery.evaluator().detect(sample.program()) instanceof Detection.Recognised;
    List<String> problems =
        battery
            .evaluator()
            .workers()
            .map(samples.stream().filter(known).toList(), this::problem)
            .stream()
            .flatMap(Optional::stream)
            .toList();
    List<String> notices =
        samples.stream()
            .filter(known.negate())
            .map(
                sample -> sample.program().origin() + " is skipped: its language is not known here")
            .distinct()
            .toList();
    return new Proof("The sample submissions get their verdicts", problems, notices);
  }

  private Optional<String> problem(Sample sample) {
    Candidate candidate = battery.evaluator().reference(sample.program());
    Variant variant = battery.exercise().variants().get(0);
    boolean met = false;
    for (Case test : battery.exercise().cases()) {
      if (sample.tests().contains(test.id())) {
        Finding finding =
            Verifier.sound(Objects.requireNonNull(candidate.evaluate(test).get(variant.name())));
        if (!sample.permitted().contains(finding.verdict())) {
          return Optional.of(
              sample.program().origin() + " on " + test.id() + ": " + Verifier.describe(finding));
        }
        met |= sample.required().contains(finding.verdict());
        if (met && finding.verdict() == Verdict.TIME_LIMIT) {
          // It is as slow as promised; waiting for each further time-limit would prove little.
          break;
        }
      }
    }
    return met
        ? Optional.empty()
        : Optional.of(
            sample.program().origin()
                + ": no test ends in "
                + sample.required().stream()
                    .sorted()
                    .map(Verdict::label)
                    .collect(Collectors.joining(" or ")));
  }
}
