package arbitro.judge;

import arbitro.api.Checker;
import arbitro.api.Ruling;
import arbitro.judge.helper.Helper;
import arbitro.judge.helper.IcpcProtocol;
import arbitro.judge.helper.Plugin;
import arbitro.judge.helper.Question;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Criterion;
import arbitro.sandbox.Outcome;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Lets the exercise's checker rule on what a program printed. */
record CheckerJudge(Criterion.Checked criterion, Helper checker) implements Judge {
  @Override
  public Finding judge(Attempt attempt, Answer expected) {
    return attempt.ifClean(
        outcomes -> {
          Outcome last = outcomes.get(outcomes.size() - 1);
          Question question =
              new Question(
                  attempt.test().run().input(),
                  expected.output(),
                  criterion.args(),
                  attempt.givenFiles().under(last.files()));
          Ruling ruling =
              checker
                  .plugin(Checker.class)
                  .map(plugin -> inside(plugin, question, outcomes))
                  .orElseGet(() -> outside(question, outcomes));
          return Rulings.finding(ruling, last.output(), true);
        });
  }

  private static Ruling inside(Plugin<Checker> plugin, Question question, List<Outcome> outcomes) {
    List<String> outputs = outcomes.stream().map(outcome -> outcome.output().text()).toList();
    return plugin.ask(instance -> instance.check(question, outputs), Duration.ZERO);
  }

  /** The protocol knows one output, so each run is checked alone and the worst counts. */
  private Ruling outside(Question question, List<Outcome> outcomes) {
    return outcomes.stream()
        .map(
            outcome ->
                checker.run(
                    IcpcProtocol.step(checker, question, outcome.output()), IcpcProtocol.STATUSES))
        .map(checked -> IcpcProtocol.ruling(checker, checked, criterion.scoreOutOf()))
        .min(Comparator.comparingDouble(Ruling::credit))
        .orElseThrow();
  }
}
