package arbitro.report.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.Samples;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsJsonTest {
  private static final Path FORMAT_1 = Path.of("src/test/fixtures/report/results-format-1.json");

  @TempDir Path folder;

  private static Results everyKey() {
    RunInfo run =
        new RunInfo(
            "1.0",
            "landlock",
            Map.of("time-limit", "2s"),
            Map.of("c", "gcc 12"),
            Lang.IT,
            true,
            Optional.of(new RunInfo.Shard(1, 2, "c1")));
    return new Results(
        Samples.EXERCISE,
        run,
        List.of(
            Samples.wrong("off-by-one", "8\n"),
            Samples.late("late", "Always Late"),
            Samples.uncompiled("no-semicolon", true),
            Samples.ungraded("absent", Status.MISSING, "")));
  }

  @Test
  void anyTextSurvivesTheRoundTrip() throws IOException {
    Results results =
        Samples.of(
            Samples.wrong("é 😀", Samples.HOSTILE + "\0\r\n"),
            Samples.late("half", "\ud83d"),
            Samples.struck("x"));
    assertThat(ResultsJson.read(write(results))).isEqualTo(results);
  }

  /** The file is never edited: every later release must read it, and write at least its keys. */
  @Test
  void format1IsStillReadAndWritten() throws IOException {
    assertThat(ResultsJson.read(FORMAT_1)).isEqualTo(everyKey());
    ObjectMapper json = new ObjectMapper();
    assertHolds(json.readTree(write(everyKey()).toFile()), json.readTree(FORMAT_1.toFile()));
  }

  @Test
  void unknownKeysAreIgnored() throws IOException {
    String later = "\"later\":{\"a\":[1,null]},";
    String text =
        Files.readString(write(everyKey()))
            .replace("\"verdict\"", later + "\"verdict\"")
            .replace("\"run\"", later + "\"run\"");
    assertThat(ResultsJson.read(Files.writeString(folder.resolve("later.json"), text)))
        .isEqualTo(everyKey());
  }

  @Test
  void scoresAloneCanBeRead() throws IOException {
    Results scores = ResultsJson.readScores(write(everyKey()));
    assertThat(scores.students()).allMatch(row -> row.tests().isEmpty() && row.sources().isEmpty());
    assertThat(scores.students().stream().map(StudentResult::grade))
        .isEqualTo(everyKey().students().stream().map(StudentResult::grade).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"format": 2, "students": [7]}   | newer Arbitro
      {"format": 1, "students": [      | cut short
      {"format": 1, "students": [7]}   | "students" is not an object
      {"format": 1, "students": []}    | "exercise" is missing
      {"format": 1e999999999}          | out of range
      {"students": []}                 | "format" is missing
      [1, 2]                           | not the results
      ''                               | not the results
      """)
  void badFilesAreRefusedByName(String text, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("bad.json"), text);
    assertThatThrownBy(() -> ResultsJson.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("bad.json", cause);
  }

  @Test
  void checkJsonIsAsciiAndGivesAHiddenTestFourKeys() throws IOException {
    String text = CheckJson.of(Samples.of(Samples.wrong("a", Samples.HOSTILE)));
    JsonNode json = new ObjectMapper().readTree(text);
    assertThat(text).matches("[ -~\n]+");
    assertThat(json.get("passed").asBoolean()).isFalse();
    assertThat(json.get("score").asDouble()).isEqualTo(2);
    assertThat(json.at("/tests/0/feedback/difference/actual/text").asText())
        .isEqualTo(Samples.HOSTILE);
    assertThat(json.at("/tests/2").fieldNames())
        .toIterable()
        .containsExactly("test", "verdict", "points", "max");
  }

  private static void assertHolds(JsonNode written, JsonNode promised) {
    if (promised.isObject()) {
      promised
          .properties()
          .forEach(member -> assertHolds(written.path(member.getKey()), member.getValue()));
    } else if (promised.isArray()) {
      IntStream.range(0, promised.size())
          .forEach(i -> assertHolds(written.path(i), promised.get(i)));
    } else {
      assertThat(written.toString()).isEqualTo(promised.toString());
    }
  }

  private Path write(Results results) throws IOException {
    Path file = folder.resolve(ResultsJson.FILE);
    ResultsJson.write(results, Files.newOutputStream(file));
    return file;
  }
}
