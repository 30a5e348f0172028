package arbitro.submission;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Fraction;
import arbitro.model.Lang;
import arbitro.model.cohort.Flag;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.spec.LatePolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a class in a scratch folder, and describes what came of it. */
final class Classroom {
  private final Path home;
  private Optional<Path> roster = Optional.empty();
  private Optional<Path> adjustments = Optional.empty();
  private Optional<LatePolicy> late = Optional.empty();

  /** One student, with the work already read. */
  record Seen(Submission submission, Work work) {
    /** The file names; or {@code missing}; or the reason why they are unreadable. */
    String content() {
      if (work instanceof Work.Readable readable) {
        return String.join(" ", readable.program().files().files().keySet());
      }
      return work instanceof Work.Unreadable unreadable
          ? unreadable.reason().in(Lang.EN)
          : "missing";
    }

    String text(String path) {
      return ((Work.Readable) work).program().files().get(path).orElseThrow().text();
    }

    List<String> flags() {
      List<Flag> own = work instanceof Work.Readable readable ? readable.flags() : List.of();
      return Stream.concat(submission.flags().stream(), own.stream()).map(Flag::name).toList();
    }
  }

  /** A class, by id. */
  record Read(Map<String, Seen> students, List<String> warnings, Optional<LmsSheet> sheet) {
    Seen get(String id) {
      assertThat(students).containsKey(id);
      return students.get(id);
    }

    List<String> summary() {
      return students.entrySet().stream()
          .map(row -> row.getKey() + ": " + row.getValue().content())
          .toList();
    }
  }

  Classroom(Path home) {
    this.home = home;
  }

  Classroom roster(Object content) throws IOException {
    roster = Optional.of(Packed.folder(home, "roster.csv", content).resolve("roster.csv"));
    return this;
  }

  Classroom adjustments(Object content) throws IOException {
    adjustments = Optional.of(Packed.folder(home, "marks.csv", content).resolve("marks.csv"));
    return this;
  }

  /** Sets a deadline in Rome, where the clocks go forward on 30 March 2025. */
  Classroom due(String deadline, Duration grace) {
    LatePolicy.Amount point = new LatePolicy.Amount(Fraction.ONE, false);
    late =
        Optional.of(
            new LatePolicy(
                LocalDateTime.parse(deadline).atZone(ZoneId.of("Europe/Rome")),
                grace,
                point,
                point));
    return this;
  }

  Read folder(Object... entries) throws IOException {
    return read(Packed.folder(Files.createTempDirectory(home, "class"), entries));
  }

  Read archive(String name, byte[] content) throws IOException {
    return read(Files.write(home.resolve(name), content));
  }

  Read zip(Object... entries) throws IOException {
    return archive("download.zip", Packed.zip(entries));
  }

  Read read(Path submissions) {
    try (Cohort cohort =
        Intake.read(
            submissions, new Intake.Options("sum", Layout.AUTO, roster, adjustments, late))) {
      Map<String, Seen> students = new LinkedHashMap<>();
      cohort
          .submissions()
          .forEach(row -> students.put(row.student().id(), new Seen(row, row.work().get())));
      return new Read(students, cohort.warnings(), cohort.sheet());
    }
  }
}
