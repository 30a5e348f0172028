package arbitro.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ShardsTest {
  private static final Shards.Part ONE = part(1, Samples.RUN, "c", "b");
  private static final Shards.Part TWO = part(2, Samples.RUN, "c", "a");

  @Test
  void joinsIntoTheResultsOfOneRun() {
    assertThat(Shards.join(List.of(TWO, ONE)))
        .isEqualTo(Samples.of(Samples.correct("a"), Samples.correct("b")));
  }

  @Test
  void refusesAMissingOrRepeatedShard() {
    refuses("missing shard 2/2", ONE);
    refuses("shard 1/2 is repeated", ONE, TWO, ONE);
    refuses("student b is in both", ONE, part(2, Samples.RUN, "c", "b"));
    refuses("not of a shard", ONE, new Shards.Part(Path.of("whole"), Samples.mixed()));
  }

  @Test
  void refusesShardsOfDifferentRuns() {
    RunInfo run = Samples.RUN;
    refuses("the students of the class", ONE, part(2, run, "other", "a"));
    refuses("--reveal", ONE, part(2, Samples.run(Lang.EN, true), "c", "a"));
    refuses("the options", ONE, part(2, with(Map.of(), run.toolchains()), "c", "a"));
    refuses(
        "gcc 12 against gcc 14",
        ONE,
        part(2, with(run.options(), Map.of("c", "gcc 14")), "c", "a"));
    ExerciseSummary edited =
        new ExerciseSummary("sum", "", "f2", BigDecimal.TEN, List.of(), List.of());
    refuses(
        "tests or scoring",
        ONE,
        new Shards.Part(TWO.folder(), new Results(edited, TWO.results().run(), List.of())));
  }

  @Test
  void shardsMayDifferInJobsAndLanguages() {
    Shards.Part other =
        part(2, with(Map.of("compare", "exact", "jobs", "8"), Map.of("java", "17")), "c", "a");
    assertThat(Shards.join(List.of(ONE, other)).run().toolchains()).containsOnlyKeys("c", "java");
  }

  private static void refuses(String message, Shards.Part... parts) {
    assertThatThrownBy(() -> Shards.join(List.of(parts)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static RunInfo with(Map<String, String> options, Map<String, String> toolchains) {
    return new RunInfo(
        Samples.RUN.version(),
        Samples.RUN.sandbox(),
        options,
        toolchains,
        Lang.EN,
        false,
        Optional.empty());
  }

  private static Shards.Part part(int index, RunInfo run, String cohort, String student) {
    RunInfo sharded =
        new RunInfo(
            run.version(),
            run.sandbox(),
            run.options(),
            run.toolchains(),
            run.lang(),
            run.reveal(),
            Optional.of(new RunInfo.Shard(index, 2, cohort)));
    return new Shards.Part(
        Path.of("part" + index),
        new Results(Samples.EXERCISE, sharded, List.of(Samples.correct(student))));
  }
}
