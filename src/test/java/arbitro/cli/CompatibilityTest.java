package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.report.json.ResultsJson;
import arbitro.testing.Cli;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises to users: what they stored in format 1 still opens, and what they parse is kept. */
class CompatibilityTest {
  private static final Cli STORED = Cli.in(Cli.PROJECT.resolve("src/test/fixtures/format-1"));

  @TempDir Path folder;

  @Test
  void aStoredExerciseAndItsAdjustmentsGiveTheSameGradesInTheSameColumns() throws IOException {
    Cli output = Cli.in(folder);

    Cli.Result result =
        STORED.run(
            "grade",
            "--roster",
            "roster.csv",
            "--adjustments",
            "adjustments.csv",
            "-o",
            folder.toString());

    assertThat(result.exit()).as(result.err()).isZero();
    assertThat(output.csv("exercise/grades.csv"))
        .zipSatisfy(
            STORED.csv("grades.csv"), (now, then) -> assertThat(now).containsAllEntriesOf(then));
    assertThat(output.read("exercise/grades.csv"))
        .startsWith(
            "exercise,student,name,status,score,max,percent,variant,penalty,adjustment,flags,");
    assertThat(output.read("exercise/tests.csv"))
        .startsWith("exercise,student,test,verdict,points,max,time_ms,memory_kib,message");
    assertThat(output.read("gradebook.csv")).startsWith("student,name,exercise:exercise,total,max");
    assertThat(leaves(output.read("exercise/results.json")).keySet())
        .containsAll(leaves(STORED.read("results.json")).keySet());
  }

  @Test
  void storedResultsOpenWhole() throws IOException {
    ByteArrayOutputStream again = new ByteArrayOutputStream();

    ResultsJson.write(ResultsJson.read(STORED.folder().resolve("results.json")), again);

    assertThat(leaves(again.toString(UTF_8)))
        .containsAllEntriesOf(leaves(STORED.read("results.json")));
  }

  /** Every value of a JSON text, by its path. */
  private static Map<String, JsonNode> leaves(String json) throws IOException {
    Map<String, JsonNode> leaves = new TreeMap<>();
    collect("", new ObjectMapper().readTree(json), leaves);
    return leaves;
  }

  private static void collect(String path, JsonNode node, Map<String, JsonNode> leaves) {
    if (node.isArray()) {
      IntStream.range(0, node.size()).forEach(i -> collect(path + "/" + i, node.get(i), leaves));
    } else if (node.isObject()) {
      node.properties()
          .forEach(field -> collect(path + "/" + field.getKey(), field.getValue(), leaves));
    } else {
      leaves.put(path, node);
    }
  }
}
