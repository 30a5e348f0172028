package arbitro.judge;

import arbitro.api.Ruling;
import arbitro.judge.InteractorJudge.Played;
import arbitro.judge.helper.Helper;
import arbitro.judge.helper.IcpcProtocol;
import arbitro.judge.helper.Question;
import arbitro.model.Blob;
import arbitro.model.Fraction;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Joins a program and an external interactor, each one's output to the other's input. */
record Relay(Attempt attempt, Helper interactor, Question question, Fraction scoreOutOf) {
  /** Plays the test's runs, up to the first that is not accepted. */
  Played play(Limits limits) {
    Played played = playOnce(attempt.step(0).withLimits(limits));
    for (int run = 1; run < attempt.test().run().count() && played.ruling().credit() == 1; run++) {
      played = playOnce(attempt.step(run).withLimits(limits));
    }
    return played;
  }

  private Played playOnce(Step step) {
    Step judging = IcpcProtocol.step(interactor, question, Blob.EMPTY);
    Limits own = judging.limits();
    // When each waits for the other, the program's clock must run out first.
    Limits patient = own.withWall(own.wall().plus(step.limits().wall()));
    Sandbox sandbox = attempt.steps().sandbox();
    try (Running judge = sandbox.start(judging.withLimits(patient), Sandbox.Streams.PIPES);
        Running program =
            sandbox.start(
                step,
                attempt.test().run().terminal()
                    ? Sandbox.Streams.TERMINAL
                    : Sandbox.Streams.PIPES)) {
      CompletableFuture<Outcome> judged =
          CompletableFuture.supplyAsync(
              () -> relayJudge(judge, program), work -> new Thread(work, "interactor").start());
      Outcome run = relay(program, judge);
      boolean stalled = run.ending() == Outcome.Ending.WALL_LIMIT;
      if (!stalled && attempt.faultOf(run).isPresent()) {
        return new Played(run, Ruling.reject(""), Duration.ZERO);
      }
      judge.closeInput();
      Outcome ended = judged.join();
      // An interactor that was waiting for a stalled program ends now. One that does not was stuck
      // itself.
      Ruling ruling =
          stalled && !ended.ranOutOfTime()
              ? Ruling.reject("")
              : IcpcProtocol.ruling(
                  interactor, interactor.require(ended, IcpcProtocol.STATUSES), scoreOutOf);
      return new Played(run, ruling, ended.usage().cpu());
    } catch (CompletionException e) {
      throw new JudgeException("the interactor could not be run: " + e.getMessage(), e);
    }
  }

  /** Once the interactor has rejected, or failed, nothing that the program does can matter. */
  private static Outcome relayJudge(Running judge, Running program) {
    boolean accepted = false;
    try {
      Outcome outcome = relay(judge, program);
      accepted = outcome.exitedWith(Helper.ACCEPTS);
      return outcome;
    } finally {
      if (accepted) {
        program.closeInput();
      } else {
        program.stop();
      }
    }
  }

  private static Outcome relay(Running from, Running to) {
    while (true) {
      Running.Event event = from.next();
      if (event instanceof Running.Ended ended) {
        return ended.outcome();
      }
      if (event instanceof Running.Printed printed) {
        to.send(printed.bytes().bytes());
      }
    }
  }
}
