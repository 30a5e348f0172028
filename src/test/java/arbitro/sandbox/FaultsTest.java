package arbitro.sandbox;

import static arbitro.sandbox.Subject.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.JudgeException;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Sandbox.Streams;
import arbitro.sandbox.cache.CachedSteps;
import arbitro.sandbox.cache.StepCache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runners that are killed, and sandboxes that are closed, leave nothing and blame no program. */
@Isolated("it looks at the scratch folder that all tests share")
@ParameterizedClass
@MethodSource(Subject.CONFINED)
record FaultsTest(Level level) {
  private static void killRunnerOf(String mark) throws InterruptedException {
    Processes.await(() -> !Processes.marked(mark).isEmpty());
    List<ProcessHandle> programs = Processes.marked(mark);
    Processes.runnerOf(mark).destroyForcibly();
    Processes.await(() -> Collections.disjoint(Processes.marked(mark), programs));
  }

  @Test
  void aRunIsTriedOnceMoreAndThenIsTheJudgesFault() throws InterruptedException {
    String mark = Processes.newMark();
    CompletableFuture<Outcome> outcome =
        CompletableFuture.supplyAsync(() -> doing("sleep", mark).run(level));
    killRunnerOf(mark);
    killRunnerOf(mark);
    assertThatThrownBy(outcome::join).hasCauseInstanceOf(JudgeException.class);
  }

  @Test
  void aDialogueWhoseRunnerIsKilledIsPlayedAgain() {
    String mark = Processes.newMark();
    AtomicInteger plays = new AtomicInteger();
    Steps steps = new CachedSteps(Subject.sandbox(level), StepCache.none());
    Outcome outcome =
        steps.run(
            doing("converse", "plainly", mark).step(),
            "dialogue",
            step -> {
              try (Running running = steps.sandbox().start(step, Streams.TERMINAL)) {
                DialogueTest.turn(running);
                if (plays.incrementAndGet() == 1) {
                  Processes.runnerOf(mark).destroyForcibly();
                }
                running.closeInput();
                return running.await();
              }
            });
    assertThat(outcome.output().text()).isEqualTo("> end 0");
    assertThat(plays).hasValue(2);
  }

  @Test
  void anIdleRunnerThatWasKilledIsReplaced() {
    String mark = Processes.newMark();
    ProcessHandle runner;
    try (Running running = doing("sleep", mark).start(level, Streams.PIPES)) {
      running.next();
      runner = Processes.runnerOf(mark);
    }
    runner.destroyForcibly();
    assertThat(doing("cat").input(Blob.of("well")).output(level)).isEqualTo("well");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWholeFamilyDiesWithItsRunnerOrTheRunnersKeeper(boolean keeper) throws InterruptedException {
    String mark = Processes.newMark();
    try (Running running = doing("family", 1, mark).forking().start(level, Streams.PIPES)) {
      running.next();
      ProcessHandle runner = Processes.runnerOf(mark);
      (keeper ? runner.parent().orElseThrow() : runner).destroyForcibly();
      assertThatThrownBy(running::await).isInstanceOf(JudgeException.class);
      Processes.await(() -> Processes.marked(mark).isEmpty());
    }
  }

  @Test
  void closingEndsEveryProcessAndRemovesEveryFolder() throws IOException {
    String mark = Processes.newMark();
    Step family = doing("family", 1, mark).forking().step();
    List<Path> before = Folders.list(Scratch.root());
    Sandbox sandbox = Subject.open(level, Subject.CACHE);
    Running running = sandbox.start(family, Streams.PIPES);
    running.next();
    sandbox.close();
    Set<Path> after = Set.copyOf(Folders.list(Scratch.root()));
    assertThat(before).containsAll(after);
    assertThat(Processes.marked(mark)).isEmpty();
    assertThatThrownBy(running::await).isInstanceOf(JudgeException.class);
    assertThatThrownBy(() -> sandbox.run(family)).isInstanceOf(JudgeException.class);
  }
}
