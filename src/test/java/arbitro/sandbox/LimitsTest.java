package arbitro.sandbox;

import static arbitro.sandbox.Subject.doing;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Sandbox.Level;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The limits that only the confined levels can keep. */
@ParameterizedClass
@MethodSource(Subject.CONFINED)
record LimitsTest(Level level) {
  @Test
  void aRightAnswerJustTooLateIsOverTheLimit() {
    assertThat(doing("spin", 22).cpuMillis(20).run(level).ending()).isEqualTo(Ending.CPU_LIMIT);
  }

  @Test
  void countsTheTimeOfChildren() {
    assertThat(doing("spread", 60).forking().cpuMillis(120).run(level).ending())
        .isEqualTo(Ending.CPU_LIMIT);
  }

  @Test
  void measuresResidentMemory() {
    Outcome within = doing("touch", 20).mebibytes(32).run(level);
    assertThat(within.exitedWith(0)).isTrue();
    assertThat(within.usage().peakBytes()).isBetween(19 * Limits.MIB, 32 * Limits.MIB);
    assertThat(doing("touch", 34).mebibytes(32).run(level).ending()).isEqualTo(Ending.MEMORY_LIMIT);
  }

  @Test
  void endsAProgramThatHoldsTooMuchWithoutWaitingForIt() {
    for (Subject subject : List.of(doing("touch", 96, "and sleep"), doing("touch-unseen"))) {
      assertThat(subject.mebibytes(32).run(level))
          .extracting(Outcome::ending, Outcome::code)
          .containsExactly(Ending.MEMORY_LIMIT, 9);
    }
  }

  @Test
  void addsUpTheMemoryOfChildrenButCountsSharedPagesOnce() {
    assertThat(doing("touch-apart", 16).forking().mebibytes(32).run(level).ending())
        .isEqualTo(Ending.MEMORY_LIMIT);
    assertThat(doing("touch-and-fork", 24).forking().mebibytes(32).output(level)).isEmpty();
  }

  @Test
  void oneProgramsMemoryIsNotChargedToTheNext() {
    try (Running talker = doing("close-input").start(level, Sandbox.Streams.PIPES)) {
      talker.send(new byte[32 << 20]);
      talker.await();
    }
    assertThat(doing("cat").mebibytes(8).output(level)).isEmpty();
  }

  @Test
  void aVastStaticArrayIsOverTheMemoryLimit() {
    FileTree vast = Subject.compile("char a[40L << 30]; int main(void) { return a[7]; }", "-O0");
    assertThat(doing().program(vast).run(level).ending()).isEqualTo(Ending.MEMORY_LIMIT);
    try (Running running = doing().program(vast).start(level, Sandbox.Streams.TERMINAL)) {
      assertThat(running.await().ending()).isEqualTo(Ending.MEMORY_LIMIT);
    }
  }

  @Test
  void endlessRecursionMeetsTheMemoryLimit() {
    assertThat(doing("recurse", 1_000_000).mebibytes(16).run(level).ending())
        .isEqualTo(Ending.MEMORY_LIMIT);
  }

  @Test
  void locksNoMemory() {
    assertThat(doing("lock").output(level)).isEqualTo("lock refused\n");
  }

  @Test
  void boundsThreadsAndProcesses() {
    for (Subject many : List.of(doing("threads", 300), doing("forks", 300))) {
      Outcome outcome = many.run(level);
      if (outcome.exitedWith(0)) {
        assertThat(Integer.parseInt(outcome.output().text())).isLessThan(256);
      } else {
        assertThat(outcome.ending()).isEqualTo(Ending.SIGNALLED);
      }
    }
  }

  @Test
  void boundsOpenFiles() {
    assertThat(doing("descriptors", 2000).output(level)).isEqualTo("253");
  }

  @Test
  void boundsWhatAProgramWrites() {
    assertThat(doing("files", 1, 70 * Limits.MIB).run(level).ending())
        .isEqualTo(Ending.OUTPUT_LIMIT);
    assertThat(doing("files", 70, Limits.MIB).run(level).ending()).isEqualTo(Ending.OUTPUT_LIMIT);
    assertThat(doing("files", 4200, 0).run(level).ending()).isEqualTo(Ending.OUTPUT_LIMIT);
    assertThat(doing("files", 8, Limits.MIB).output(level)).isEmpty();
  }

  @Test
  void leavesNoCoreDump() {
    assertThat(doing("crash").collecting("./").run(level).files().files())
        .containsOnlyKeys("subject");
  }

  @Test
  void givesTheSameAddressesEveryTime() {
    String first = doing("addresses").output(level);
    try (Running busy = doing("sleep").start(level, Sandbox.Streams.PIPES)) {
      busy.next();
      assertThat(doing("addresses").output(level)).as("on another runner").isEqualTo(first);
    }
  }
}
