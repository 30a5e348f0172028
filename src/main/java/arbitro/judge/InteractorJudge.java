package arbitro.judge;

import arbitro.api.Interactor;
import arbitro.api.Ruling;
import arbitro.judge.helper.Helper;
import arbitro.judge.helper.Plugin;
import arbitro.judge.helper.Question;
import arbitro.model.Hash;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.time.Duration;
import java.util.Optional;

/** Lets the exercise's interactor talk to a program. The whole game is one cached Step. */
record InteractorJudge(Criterion.Checked criterion, Helper interactor) implements Judge {
  /**
   * A finished game.
   *
   * @param run the one that matters most
   * @param thinking how much of that run's elapsed time was the interactor's own
   */
  record Played(Outcome run, Ruling ruling, Duration thinking) {
    /** Whether the program's time ran out mostly on the interactor's turns. */
    boolean keptWaiting(Limits limits) {
      return run.ending() == Outcome.Ending.WALL_LIMIT
          && thinking.multipliedBy(2).compareTo(limits.wall()) > 0;
    }
  }

  @Override
  public Finding judge(Attempt attempt, Answer expected) {
    RunSpec run = attempt.test().run();
    Question question =
        new Question(run.input(), expected.output(), criterion.args(), attempt.givenFiles());
    String identity =
        Hash.builder()
            .add(interactor.program().files().hash())
            .add(question.hash())
            .add(attempt.test().id())
            .add(run.count())
            .add(run.terminal() + " " + run.expect().exitCode() + " " + criterion.scoreOutOf())
            .build()
            .hex();
    Outcome outcome =
        attempt
            .steps()
            .run(
                attempt.step(0),
                identity,
                step -> {
                  Played played = playFairly(attempt, question, step.limits());
                  Outcome last = played.run();
                  return new Outcome(
                      last.ending(),
                      last.code(),
                      last.output(),
                      last.errors(),
                      Rulings.toFiles(played.ruling()),
                      last.usage());
                });
    return attempt
        .faultOf(outcome)
        .orElseGet(
            () ->
                Rulings.finding(Rulings.fromFiles(outcome.files()), outcome.output(), false)
                    .using(outcome.usage()));
  }

  /** A slow interactor must not cost the program its time. */
  private Played playFairly(Attempt attempt, Question question, Limits limits) {
    Played played = play(attempt, question, limits);
    if (!played.keptWaiting(limits)) {
      return played;
    }
    Limits patient = limits.withWall(limits.wall().plus(Helper.LIMITS.time()));
    Played again = play(attempt, question, patient);
    if (again.keptWaiting(patient)) {
      throw new JudgeException(interactor.program().origin() + " did not answer in time");
    }
    return again;
  }

  private Played play(Attempt attempt, Question question, Limits limits) {
    Optional<Plugin<Interactor>> plugin = interactor.plugin(Interactor.class);
    if (plugin.isEmpty()) {
      return new Relay(attempt, interactor, question, criterion.scoreOutOf()).play(limits);
    }
    try (Games games = new Games(attempt, limits)) {
      Duration waiting = limits.wall().multipliedBy(attempt.test().run().count());
      try {
        Ruling ruling = plugin.get().ask(instance -> instance.play(question, games), waiting);
        return new Played(games.decisive(), ruling, games.thinking());
      } catch (JudgeException e) {
        // An interactor that trips over a crashed program's silence hides nothing: the crash
        // decides.
        return games
            .faulty()
            .map(run -> new Played(run, Ruling.reject(""), games.thinking()))
            .filter(played -> !played.keptWaiting(limits))
            .orElseThrow(() -> e);
      }
    }
  }
}
