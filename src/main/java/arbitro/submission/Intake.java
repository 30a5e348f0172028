package arbitro.submission;

import arbitro.model.InputException;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.spec.LatePolicy;
import arbitro.submission.files.Names;
import arbitro.submission.files.Node;
import arbitro.submission.files.Refusal;
import arbitro.submission.roster.Adjustments;
import arbitro.submission.roster.Roster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a class. */
public final class Intake {
  private static final int NAMES_IN_A_WARNING = 10;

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

  /**
   * Lists the class; each student's files are read when they are asked for.
   *
   * @throws InputException when the class as a whole, the roster or the adjustments are at fault
   */
  public static Cohort read(Path submissions, Options options) {
    Optional<Roster> roster = options.roster().map(Roster::read);
    Adjustments marks =
        options
            .adjustments()
            .map(file -> Adjustments.read(file, options.exercise()))
            .orElse(Adjustments.NONE);
    Set<String> known =
        roster.stream()
            .flatMap(list -> list.students().stream())
            .map(row -> row.student().id())
            .collect(Collectors.toSet());
    ClassFolder folder = new ClassFolder(options.exercise(), known);
    try {
      Download download = download(submissions, folder, options.layout(), known);
      List<Seat> seats = Seat.all(download, roster);
      Register register = new Register(seats, download.layout(), options.late(), marks);
      List<String> warnings = new ArrayList<>(roster.map(Roster::warnings).orElse(List.of()));
      list(
              download.skipped().stream().map(Node::name),
              "skipped in " + submissions + ", as no student's work: ")
          .ifPresent(warnings::add);
      Stream<String> unlisted =
          seats.stream()
              .filter(seat -> roster.isPresent() && seat.enrolment().isEmpty())
              .map(seat -> seat.student().id());
      list(unlisted, "graded, but matching no one student of the roster: ")
          .ifPresent(warnings::add);
      warnings.addAll(folder.warnings());
      warnings.addAll(register.warnings());
      return new Cohort(register.submissions(), warnings, roster.flatMap(Roster::sheet), folder);
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** The LMS's own sheet, when the roster is one. */
  public static Optional<LmsSheet> sheetOf(Path roster) {
    return Roster.read(roster).sheet();
  }

  private static Download download(
      Path submissions, ClassFolder folder, Layout layout, Set<String> known) {
    Node root = Programs.node(submissions);
    Download download;
    try {
      download = Download.of(folder.entries(root), layout, known);
    } catch (IOException e) {
      throw new InputException(submissions + ": " + Refusal.reason(e), e);
    } catch (InputException e) {
      throw new InputException(submissions + ": " + e.getMessage(), e);
    }
    if (download.uploads().isEmpty()) {
      String wanted =
          download.layout() == Layout.PLAIN
              ? "one folder, source file or archive for each student"
              : "names as in a " + download.layout().label() + " download; try --layout auto";
      throw new InputException(submissions + ": it holds no submission: expected " + wanted);
    }
    return download;
  }

  private static Optional<String> list(Stream<String> names, String opening) {
    return Optional.of(names.toList())
        .filter(all -> !all.isEmpty())
        .map(all -> opening + Names.some(all, NAMES_IN_A_WARNING));
  }
}
