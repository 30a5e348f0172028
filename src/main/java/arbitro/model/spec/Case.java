package arbitro.model.spec;

import arbitro.model.Blob;
import arbitro.model.Message;
import java.util.Map;
import java.util.Optional;

/**
 * One test: how the program is built, how it is run, and what judges it.
 *
 * @param id {@code <group>/<name>}; in a plain folder of tests, just the name
 * @param origin the file that defines it, for errors
 * @param answers expected outputs by variant name. As loaded it holds the pinned ones only
 * @param hint shown when the test fails
 */
public record Case(
    String id,
    String origin,
    boolean visible,
    BuildSpec build,
    RunSpec run,
    Criterion criterion,
    Map<String, Answer> answers,
    Optional<Message> hint) {
  public Case {
    answers = Map.copyOf(answers);
  }

  /** The same settings on another input, whose answers are not known yet. */
  public Case withInput(String newId, Blob input) {
    return new Case(newId, origin, visible, build, run.withInput(input), criterion, Map.of(), hint);
  }

  public Case withRun(RunSpec newRun) {
    return new Case(id, origin, visible, build, newRun, criterion, answers, hint);
  }

  public Case withBuild(BuildSpec newBuild) {
    return new Case(id, origin, visible, newBuild, run, criterion, answers, hint);
  }

  public Case withAnswers(Map<String, Answer> newAnswers) {
    return new Case(id, origin, visible, build, run, criterion, newAnswers, hint);
  }

  public Case withCriterion(String newId, Criterion newCriterion) {
    return new Case(newId, origin, visible, build, run, newCriterion, answers, hint);
  }
}
