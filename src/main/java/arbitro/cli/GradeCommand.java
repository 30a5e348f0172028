package arbitro.cli;

import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.cohort.Submission;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.spec.Exercise;
import arbitro.submission.Cohort;
import arbitro.submission.files.Names;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro grade}. */
@Command(
    description = {
      "Grade a class into reports/<exercise>/.",
      "With no argument, grades each exercise in reference/ that has a folder in submissions/, and writes a gradebook."
    },
    footer = {"%nExample:", "  arbitro grade lab1 download.zip --roster worksheet.csv"})
final class GradeCommand implements Action {
  private static final int NAMED_IN_A_WARNING = 5;

  @Parameters(index = "0", arity = "0..1", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private @Nullable String exercise;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SUBMISSIONS",
      description = Help.SUBMISSIONS)
  private @Nullable Path submissions;

  @Mixin private ReportsOption output;

  @Option(
      names = "--student",
      paramLabel = "ID",
      description = "Grade only this student, and keep the other rows. May be repeated.")
  private List<String> students = new ArrayList<>();

  @Option(
      names = "--adjustments",
      paramLabel = "FILE",
      description = "A CSV of student, points and reason, added to the scores.")
  private @Nullable Path adjustments;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description = "Grade part K of N of the class, for `merge` to join.")
  private @Nullable String shard;

  @Option(
      names = "--shrink",
      description = "Show each student a smaller input for their first visible failure.")
  private boolean shrink;

  @Mixin private ShrinkOptions shrinking;
  @Mixin private ClassOptions cohorts;
  @Mixin private FeedbackOptions feedback;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Optional<Sharding> sharding = Optional.ofNullable(shard).map(Sharding::parse);
    List<Exercise> exercises =
        exercise == null
            ? Locations.exercisesWithSubmissions(context).stream().map(options::load).toList()
            : List.of(options.load(context, exercise));
    List<Cohort> classes = new ArrayList<>();
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.STRANGERS)) {
      exercises.forEach(
          each ->
              classes.add(
                  cohorts.read(
                      context,
                      each,
                      Optional.ofNullable(submissions),
                      Optional.ofNullable(adjustments))));
      Set<String> only = chosenStudents(classes);
      // Whatever is wrong with any exercise shows before a single report is touched.
      List<Battery> batteries =
          exercises.stream().map(each -> Battery.prepare(bench.evaluator(each))).toList();
      ClassReports reports = new ClassReports(context, output.folder(), !only.isEmpty());
      reports.check(batteries, feedback);
      List<Results> written = new ArrayList<>();
      for (int i = 0; i < batteries.size(); i++) {
        Battery battery = batteries.get(i);
        List<Submission> whole = classes.get(i).submissions();
        List<Submission> due =
            whole.stream()
                .filter(each -> only.isEmpty() || only.contains(each.student().id()))
                .filter(each -> sharding.map(part -> part.holds(each)).orElse(true))
                .toList();
        List<StudentResult> rows = grade(context, battery, due);
        written.add(
            reports.write(
                new Results(
                    battery.summary(),
                    bench.runInfo(battery, feedback, sharding.map(part -> part.of(whole))),
                    rows),
                classes.get(i).sheet()));
      }
      reports.writeGradebook(exercise == null, written);
      context.say(
          "Reports are in "
              + (exercise == null
                  ? output.folder()
                  : output.folder().resolve(exercises.get(0).name()))
              + " ("
              + bench.executed()
              + " builds and runs were not cached).");
      return ClassReports.exit(written);
    } finally {
      classes.forEach(Cohort::close);
    }
  }

  private List<StudentResult> grade(Context context, Battery battery, List<Submission> due) {
    Function<Submission, StudentResult> grader = shrinking.grader(battery, feedback, shrink);
    List<StudentResult> rows;
    try (Progress progress = new Progress(context, battery.exercise().name(), due.size())) {
      rows =
          battery
              .evaluator()
              .workers()
              .map(
                  due,
                  submission -> {
                    StudentResult row = grader.apply(submission);
                    progress.advance();
                    return row;
                  });
    }
    warnOfUngraded(context, rows);
    return rows;
  }

  /** One missing compiler fails a whole class in the same words, which are said once. */
  private static void warnOfUngraded(Context context, List<StudentResult> rows) {
    Map<String, List<String>> idsByReason = new LinkedHashMap<>();
    for (StudentResult row : rows) {
      if (row.status() == Status.UNREADABLE || row.status() == Status.JUDGE_ERROR) {
        idsByReason
            .computeIfAbsent(
                row.status().label() + ": " + row.reason(), unused -> new ArrayList<>())
            .add(row.student().id());
      }
    }
    idsByReason.forEach(
        (reason, ids) -> context.warn(Names.some(ids, NAMED_IN_A_WARNING) + ": " + reason));
  }

  private Set<String> chosenStudents(List<Cohort> classes) {
    Set<String> ids = new TreeSet<>();
    for (String given : students) {
      String id = Normalizer.normalize(given, Normalizer.Form.NFC);
      if (classes.stream()
          .flatMap(cohort -> cohort.submissions().stream())
          .noneMatch(each -> each.student().id().equals(id))) {
        throw new InputException(
            "--student: the class has nobody with the id '"
                + id
                + "'. Ids are in the student column of grades.csv");
      }
      ids.add(id);
    }
    return ids;
  }
}
