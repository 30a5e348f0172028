package arbitro.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.analysis.mutation.Mutations;
import arbitro.exercise.Exercises;
import arbitro.judge.compare.Mismatch;
import arbitro.language.lex.SourceSearch;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.InputException;
import arbitro.model.Labelled;
import arbitro.model.Text;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.LatePolicy;
import arbitro.model.spec.Overrides;
import arbitro.model.spec.SourceQuery;
import arbitro.report.json.ResultsJson;
import arbitro.sandbox.Scratch;
import arbitro.submission.Intake;
import arbitro.submission.Layout;
import arbitro.submission.Programs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Our parsers, as functions of bytes for {@code ./fuzz}. Each may refuse its input with an {@link
 * InputException}; any other exception is a finding.
 */
public enum FuzzTargets implements Labelled {
  EXERCISE {
    @Override
    void parse(byte[] data) throws IOException {
      Path folder = saved("exercise/exercise.yaml", data).getParent();
      FileTree.of(Map.of("tests/g/1.in", Blob.of("1"), "solution/s.c", Blob.of("int main() {}")))
          .writeTo(folder);
      Exercises.load(folder, Overrides.NONE);
    }
  },
  SHEET {
    @Override
    void parse(byte[] data) throws IOException {
      Path folder = saved("class/a.c", new byte[] {'x'}).getParent();
      Optional<Path> sheet = Optional.of(saved("sheet.csv", data));
      LatePolicy.Amount one = new LatePolicy.Amount(Fraction.ONE, false);
      LatePolicy late =
          new LatePolicy(
              ZonedDateTime.parse("2027-01-15T23:59+01:00[Europe/Rome]"), Duration.ZERO, one, one);
      Intake.read(
              folder,
              new Intake.Options("e", Layout.AUTO, sheet, Optional.empty(), Optional.of(late)))
          .close();
      Intake.read(
              folder,
              new Intake.Options("e", Layout.AUTO, Optional.empty(), sheet, Optional.empty()))
          .close();
    }
  },
  ARCHIVE {
    @Override
    void parse(byte[] data) throws IOException {
      Programs.read(List.of(saved("work.zip", data)));
    }
  },
  SOURCE {
    @Override
    void parse(byte[] data) {
      String text = Text.clean(data);
      SourceQuery everything =
          new SourceQuery(
              List.of("x"),
              List.of(SourceQuery.Construct.values()),
              Optional.empty(),
              data.length % 7 == 0,
              Map.of());
      Map.of("c", "a.c", "cpp", "a.cpp", "java", "A.java", "python", "a.py")
          .forEach(
              (language, file) -> {
                SourceSearch.find(everything, language, FileTree.of(file, Blob.of(text)));
                Mutations.of(language, file, text);
              });
    }
  },
  OUTPUT {
    @Override
    void parse(byte[] data) {
      Blob expected = Blob.of(Arrays.copyOf(data, data.length / 2));
      Blob actual = Blob.of(Arrays.copyOfRange(data, data.length / 2, data.length));
      Optional<BigDecimal> tolerance = Optional.of(BigDecimal.ONE);
      for (Comparison.Mode mode : Comparison.Mode.values()) {
        Mismatch.find(Comparison.of(mode), "", expected, actual);
        Mismatch.find(new Comparison(mode, true, tolerance, tolerance, true), "", expected, actual);
      }
    }
  },
  RESULTS {
    @Override
    void parse(byte[] data) throws IOException {
      ResultsJson.read(saved("results.json", data));
    }
  };

  abstract void parse(byte[] data) throws IOException;

  /** Jazzer's entry point; the property {@code target} picks the parser. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    Labelled.parse(FuzzTargets.class, System.getProperty("target")).orElseThrow().survive(data);
  }

  void survive(byte[] data) throws IOException {
    try {
      parse(data);
    } catch (InputException refused) {
      assertThat(refused.getMessage()).isNotBlank();
    }
  }

  private static Path saved(String path, byte[] data) throws IOException {
    Path folder = Scratch.folder().resolve("fuzz-" + Thread.currentThread().getId());
    FileTree.of(path, Blob.of(data)).writeTo(folder);
    return folder.resolve(path);
  }
}
