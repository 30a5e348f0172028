package arbitro.submission;

import arbitro.model.InputException;
import arbitro.model.cohort.Student;
import arbitro.model.cohort.Submission;
import arbitro.model.cohort.Work;
import arbitro.model.spec.LatePolicy;
import arbitro.submission.files.Archive;
import arbitro.submission.files.Collector;
import arbitro.submission.files.FileKind;
import arbitro.submission.files.Node;
import arbitro.submission.files.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Reads a class. */
public final class Intake {
  /**
   * What the instructor said about the class.
   *
   * @param exercise its name, which picks the adjustments that apply
   */
  public record Options(
      String exercise,
      Layout layout,
      Optional<Path> roster,
      Optional<Path> adjustments,
      Optional<LatePolicy> late) {}

  private Intake() {}

  /** Lists the class; each student's files are read when they are asked for. */
  public static Cohort read(Path submissions, Options options) {
    try {
      Node root = Programs.node(submissions);
      Archive archive = root instanceof Node.Leaf file ? Archive.ofClass(file) : null;
      Map<String, Submission> rows = new TreeMap<>();
      for (Node entry : (archive == null ? (Node.Folder) root : archive.root()).children()) {
        String id = entry instanceof Node.Folder ? entry.name() : FileKind.stem(entry.name());
        Supplier<Work> work = () -> Collector.collect(id, () -> List.of(entry));
        if (rows.put(id, new Submission(new Student(id, ""), work, 0, List.of(), List.of()))
            != null) {
          throw new InputException(submissions + ": two entries have the id " + id);
        }
      }
      return new Cohort(
          List.copyOf(rows.values()),
          List.of(),
          Optional.empty(),
          archive == null ? () -> {} : archive);
    } catch (IOException e) {
      throw new InputException(submissions + ": " + Refusal.reason(e), e);
    }
  }
}
