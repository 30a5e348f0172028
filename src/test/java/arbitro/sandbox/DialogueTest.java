package arbitro.sandbox;

import static arbitro.sandbox.Subject.command;
import static arbitro.sandbox.Subject.doing;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Limits;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Sandbox.Streams;
import arbitro.testing.Tools;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DialogueTest {
  /** What the program prints until it waits or ends. */
  static String turn(Running running) {
    StringBuilder printed = new StringBuilder();
    while (running.next() instanceof Running.Printed some) {
      printed.append(new String(some.bytes().bytes(), ISO_8859_1));
    }
    return printed.toString();
  }

  private static String answer(Running running, String line) {
    running.send(line.getBytes(ISO_8859_1));
    return turn(running);
  }

  private static void converse(Level level, Streams streams, String how) {
    try (Running running = doing("converse", how).start(level, streams)) {
      assertThat(turn(running)).as(how).isEqualTo("> ");
      assertThat(answer(running, "abc\n")).as(how).isEqualTo("4\n> ");
      running.closeInput();
      assertThat(running.await().output().text()).as(how).isEqualTo("> 4\n> end 0");
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.EVERY_LEVEL)
  void reportsWholeTurns(Level level) {
    converse(level, Streams.WATCHED_PIPES, "plainly");
    converse(level, Streams.TERMINAL, "unflushed");
  }

  @ParameterizedTest
  @MethodSource(Subject.CONFINED)
  void seesEveryWayOfWaitingAndDoesNotMistakeAPauseForOne(Level level) {
    for (String how : List.of("bytewise", "select", "slowly")) {
      converse(level, Streams.WATCHED_PIPES, how);
      converse(level, Streams.TERMINAL, how);
    }
  }

  @Test
  void seesProgramsThatPollOrReadACopyOfTheDescriptor() {
    for (String how : List.of("poll", "copy")) {
      converse(Level.NAMESPACES, Streams.WATCHED_PIPES, how);
      converse(Level.NAMESPACES, Streams.TERMINAL, how);
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.CONFINED)
  void aTerminalLosesNoInput(Level level) {
    try (Running running = doing("converse", "unflushed").start(level, Streams.TERMINAL)) {
      turn(running);
      assertThat(answer(running, "x".repeat(100_000) + "\n")).isEqualTo("100001\n> ");
      assertThat(answer(running, "half ")).isEmpty();
      assertThat(answer(running, "a line\n")).isEqualTo("12\n> ");
      assertThat(answer(running, "\3\4\26\r\177\25\23\n1\n")).isEqualTo("8\n> 2\n> ");
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.CONFINED)
  void aTerminalCarriesStandardErrorToo(Level level) {
    try (Running running = doing("greet").start(level, Streams.TERMINAL)) {
      assertThat(running.await().output().text()).isEqualTo("terminal 1");
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.CONFINED)
  void pythonPromptsWithOrWithoutItsLineEditor(Level level) {
    Tools.require("/usr/bin/python3");
    for (String module : List.of("sys", "readline")) {
      String script = "import " + module + "\nfor _ in 1, 2: print(len(input('> ')))";
      try (Running running =
          command("/usr/bin/python3", "-c", script).start(level, Streams.TERMINAL)) {
        assertThat(turn(running)).isEqualTo("> ");
        assertThat(answer(running, "abc\n")).isEqualTo("3\n> ");
        running.closeInput();
        assertThat(running.await().output().text()).contains("EOFError");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.EVERY_LEVEL)
  void sendingNeverBlocks(Level level) {
    try (Running running = doing("cat").start(level, Streams.PIPES)) {
      running.send(new byte[4 << 20]);
      running.closeInput();
      assertThat(running.await().output().size()).isEqualTo(4 << 20);
      running.send(new byte[1]);
      assertThat(running.next()).isInstanceOf(Running.Ended.class);
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.EVERY_LEVEL)
  void anotherThreadCanStopIt(Level level) {
    try (Running running = doing("sleep").start(level, Streams.PIPES)) {
      assertThat(running.next()).isInstanceOf(Running.Printed.class);
      CompletableFuture<Outcome> outcome = CompletableFuture.supplyAsync(running::await);
      running.stop();
      assertThat(outcome.join().ending()).isEqualTo(Ending.STOPPED);
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.EVERY_LEVEL)
  void waitingForInputThatNeverComesMeetsTheWallLimit(Level level) {
    try (Running running = doing("cat").wallMillis(100).start(level, Streams.PIPES)) {
      assertThat(running.await().ending()).isEqualTo(Ending.WALL_LIMIT);
    }
  }

  @ParameterizedTest
  @MethodSource(Subject.EVERY_LEVEL)
  void limitsHoldWhileNobodyListens(Level level) throws InterruptedException {
    String mark = Processes.newMark();
    try (Running running = doing("flood", 100 * Limits.MIB, mark).start(level, Streams.PIPES)) {
      Processes.await(() -> Processes.marked(mark).isEmpty());
      assertThat(running.await().ending()).isEqualTo(Ending.OUTPUT_LIMIT);
    }
  }
}
