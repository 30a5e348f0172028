package arbitro.sandbox.cache;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Outcome.Usage;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Sandboxes;
import arbitro.sandbox.Scratch;
import arbitro.sandbox.Step;
import arbitro.sandbox.Step.Profile;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CachedStepsTest {
  private static final Sandbox SANDBOX = Sandboxes.open(false, Path.of("unused"));
  private static final FileTree FILE = FileTree.of("a", Blob.of("a"));
  private static final Toolchain TOOLS = new Toolchain("tools", List.of());
  private static final Step STEP =
      new Step(
          List.of("x"),
          Map.of(),
          FileTree.EMPTY,
          FileTree.EMPTY,
          Blob.EMPTY,
          List.of(),
          Limits.DEFAULT,
          TOOLS,
          Profile.RUN);
  private static final Outcome LARGE =
      new Outcome(
          Ending.SIGNALLED,
          11,
          Blob.of("out".repeat(50_000)),
          Blob.of("err"),
          FILE,
          new Usage(Duration.ofMillis(3), Duration.ofMillis(4), 5));

  @TempDir Path folder;
  private final List<Step> executed = new ArrayList<>();

  @Test
  void aLaterRunGetsTheWholeOutcomeAndRunsNothing() {
    run(STEP, "", "1");
    assertThat(run(STEP, "", "1")).isEqualTo(LARGE);
    assertThat(executed).hasSize(1);
  }

  @Test
  void everyPartOfTheKeyInvalidates() {
    List<String> x = STEP.command();
    Limits limits = Limits.DEFAULT;
    FileTree none = FileTree.EMPTY;
    List<Step> steps =
        List.of(
            STEP,
            new Step(
                List.of("y"),
                Map.of(),
                none,
                none,
                Blob.EMPTY,
                List.of(),
                limits,
                TOOLS,
                Profile.RUN),
            new Step(
                x, Map.of("A", "1"), none, none, Blob.EMPTY, List.of(), limits, TOOLS, Profile.RUN),
            new Step(
                x, Map.of("A", "2"), none, none, Blob.EMPTY, List.of(), limits, TOOLS, Profile.RUN),
            new Step(x, Map.of(), FILE, none, Blob.EMPTY, List.of(), limits, TOOLS, Profile.RUN),
            new Step(x, Map.of(), none, FILE, Blob.EMPTY, List.of(), limits, TOOLS, Profile.RUN),
            new Step(x, Map.of(), none, none, Blob.of("1"), List.of(), limits, TOOLS, Profile.RUN),
            new Step(
                x,
                Map.of(),
                none,
                none,
                Blob.EMPTY,
                List.of(),
                limits,
                new Toolchain("newer", List.of()),
                Profile.RUN),
            new Step(x, Map.of(), none, none, Blob.EMPTY, List.of(), limits, TOOLS, Profile.BUILD),
            STEP.withCollect(List.of("a")),
            STEP.withLimits(limits.withTime(Duration.ofSeconds(1))),
            STEP.withLimits(
                new Limits(
                    limits.time(),
                    Duration.ofHours(1),
                    limits.memoryBytes(),
                    limits.outputBytes())),
            STEP.withLimits(limits.withMemory(1)),
            STEP.withLimits(limits.withOutput(1)));
    steps.forEach(step -> run(step, "", "1"));
    run(STEP, "another identity", "1");
    run(STEP, "", "another judge");
    assertThat(executed).hasSize(steps.size() + 2);
  }

  @Property(seed = "1", tries = 40)
  void damageCostsARunAndNeverAWrongOutcome(@ForAll Random random) throws IOException {
    folder = Scratch.newFolder("damaged");
    run(STEP, "", "1");
    List<Path> entries = entries().filter(file -> !file.endsWith("written")).toList();
    Path victim = entries.get(random.nextInt(entries.size()));
    byte[] bytes = Files.readAllBytes(victim);
    int at = random.nextInt(bytes.length);
    bytes[at] ^= 0x10;
    Files.write(victim, random.nextBoolean() ? bytes : Arrays.copyOf(bytes, at));
    executed.clear();
    assertThat(run(STEP, "", "1")).isEqualTo(LARGE);
    assertThat(run(STEP, "", "1")).isEqualTo(LARGE);
    assertThat(executed).hasSize(1);
  }

  @Test
  void theCacheStaysUnderItsCap() throws IOException {
    try (StepCache cache = StepCache.open(folder, 500_000, warning -> {})) {
      for (int i = 0; i < 20; i++) {
        Outcome outcome =
            new Outcome(
                Ending.EXITED,
                0,
                Blob.of(i + "x".repeat(100_000)),
                Blob.EMPTY,
                FileTree.EMPTY,
                Usage.NONE);
        new CachedSteps(SANDBOX, cache).run(STEP, "run " + i, step -> outcome);
      }
    }
    assertThat(entries().mapToLong(file -> file.toFile().length()).sum())
        .isBetween(100_000L, 500_000L);
  }

  @Test
  void aCacheThatCannotBeWrittenWarnsOnceAndStillServes() throws IOException {
    List<String> warnings = new ArrayList<>();
    try (StepCache cache =
        StepCache.open(Files.createFile(folder.resolve("a file")), 1, warnings::add)) {
      Steps steps = new CachedSteps(SANDBOX, cache);
      assertThat(steps.run(STEP, "1", step -> LARGE))
          .isEqualTo(steps.run(STEP, "2", step -> LARGE));
      assertThat(steps.shared(FILE.hash(), () -> FILE).resolve("a")).hasContent("a");
    }
    assertThat(warnings).hasSize(1);
  }

  @Test
  void aDamagedSharedFolderIsMadeAgain() throws IOException {
    Files.writeString(StepCache.open(folder).shared(FILE.hash(), () -> FILE).resolve("a"), "b");
    assertThat(StepCache.open(folder).shared(FILE.hash(), () -> FILE).resolve("a")).hasContent("a");
    assertThat(StepCache.open(folder).shared(FILE.hash(), () -> FileTree.EMPTY).resolve("a"))
        .hasContent("a");
  }

  @ParameterizedTest
  @CsvSource({
    "EXITED,1900,1",
    "EXITED,2100,2",
    "WALL_LIMIT,10,2",
    "CPU_LIMIT,3000,1",
    "SIGNALLED,10,2"
  })
  void onlyADoubtfulRunIsRepeated(Ending ending, long cpuMillis, int runs) {
    Outcome first =
        new Outcome(
            ending,
            ending == Ending.SIGNALLED ? 9 : 0,
            Blob.EMPTY,
            Blob.EMPTY,
            FileTree.EMPTY,
            new Usage(Duration.ofMillis(cpuMillis), Duration.ZERO, 0));
    Outcome outcome =
        new CachedSteps(SANDBOX, StepCache.none())
            .run(STEP, "", step -> executed.add(step) && executed.size() == 1 ? first : LARGE);
    assertThat(outcome).isEqualTo(runs == 1 ? first : LARGE);
    assertThat(executed.stream().map(step -> step.limits().time().toSeconds()))
        .isEqualTo(List.of(3L, 2L).subList(0, runs));
  }

  private Outcome run(Step step, String identity, String judge) {
    try (StepCache cache = StepCache.open(folder)) {
      return new CachedSteps(SANDBOX, cache, judge)
          .run(
              step,
              identity,
              same -> {
                executed.add(same);
                return LARGE;
              });
    }
  }

  private Stream<Path> entries() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("steps"))) {
      return files.sorted().toList().stream();
    }
  }
}
