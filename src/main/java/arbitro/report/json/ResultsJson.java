package arbitro.report.json;

import arbitro.model.InputException;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.store.Faults;
import arbitro.report.view.PageNames;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code results.json}, which holds results whole. Both directions go a student at a time. */
public final class ResultsJson {
  public static final String FILE = "results.json";
  static final int FORMAT = 1;
  static final JsonFactory FACTORY = new JsonFactory();

  private ResultsJson() {}

  /** Writes UTF-8 and closes the stream. */
  public static void write(Results results, OutputStream out) throws IOException {
    PageNames pages = new PageNames(results);
    try (JsonGenerator generator = FACTORY.createGenerator(out)) {
      generator.setPrettyPrinter(new ItemPerLine());
      generator.writeStartObject();
      new JsonOut(generator)
          .number("format", FORMAT)
          .object("exercise", results.exercise(), HeaderJson::writeExercise)
          .object("run", results.run(), HeaderJson::writeRun)
          .objects(
              "students", results.students(), (json, row) -> StudentJson.write(json, row, pages));
      generator.writeEndObject();
      generator.writeRaw('\n');
    }
  }

  /** Throws an {@link InputException} for a file that is absent, damaged or of a newer format. */
  public static Results read(Path file) {
    return read(file, true);
  }

  /** Like {@link #read(Path)} in far less time and memory: students have no tests or sources. */
  public static Results readScores(Path file) {
    return read(file, false);
  }

  private static Results read(Path file, boolean whole) {
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = FACTORY.createParser(in)) {
      try {
        return parse(file, parser, whole);
      } catch (JsonProcessingException | JsonIn.Mismatch | NumberFormatException e) {
        String cause =
            e instanceof JsonIn.Mismatch ? e.getMessage() : "the JSON is damaged or cut short";
        throw new InputException(
            file
                + ":"
                + parser.currentLocation().getLineNr()
                + ": "
                + cause
                + "; run grade again to write it anew",
            e);
      }
    } catch (NoSuchFileException e) {
      throw new InputException(file + ": no such file; grade writes it", e);
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read: " + Faults.describe(e), e);
    }
  }

  private static Results parse(Path file, JsonParser parser, boolean whole) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw new JsonIn.Mismatch("these are not the results of a class");
    }
    Map<String, @Nullable Object> members = new HashMap<>();
    JsonIn header = new JsonIn(members);
    List<StudentResult> students = null;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("students")) {
        students = students(parser, whole);
      } else {
        members.put(key, JsonIn.value(parser, Set.of()));
      }
      if (key.equals("format") && header.number("format") > FORMAT) {
        throw new InputException(
            file
                + ": format "
                + header.number("format")
                + " comes from a newer Arbitro; this one reads format "
                + FORMAT
                + ", so upgrade it");
      }
    }
    if (header.number("format") != FORMAT || students == null) {
      throw new JsonIn.Mismatch("these are not the results of a class");
    }
    return new Results(
        HeaderJson.readExercise(header.object("exercise")),
        HeaderJson.readRun(header.object("run")),
        students);
  }

  private static List<StudentResult> students(JsonParser parser, boolean whole) throws IOException {
    StudentJson reader = new StudentJson();
    Set<String> skipped = whole ? Set.of() : Set.of("tests", "build_errors", "sources");
    List<StudentResult> students = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      students.add(reader.read(JsonIn.of("students", JsonIn.value(parser, skipped))));
    }
    return students;
  }

  /** A line for each student and test: half the size of indented JSON, and easy to search. */
  private static final class ItemPerLine extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    @Override
    public void beforeArrayValues(JsonGenerator generator) throws IOException {
      generator.writeRaw('\n');
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator generator) throws IOException {
      generator.writeRaw(",\n");
    }
  }
}
