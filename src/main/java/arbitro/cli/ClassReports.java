package arbitro.cli;

import arbitro.grading.Battery;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.result.ExerciseSummary;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.Gradebook;
import arbitro.report.ReportFolder;
import arbitro.report.lms.LmsFiles;
import arbitro.report.markup.StudentPage;
import arbitro.report.terminal.ClassSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Puts a grading's results into the report folder and onto the terminal.
 *
 * @param keepOthers the results cover some students only, and the earlier rows of the rest stay
 */
record ClassReports(Context context, Path output, boolean keepOthers) {
  /** Refuses, before any grading, what {@link #write} could not do afterwards. */
  void check(List<Battery> batteries, FeedbackOptions feedback) {
    try {
      Files.createDirectories(output);
    } catch (IOException e) {
      throw new InputException(output + ": cannot make this folder. Name another with -o", e);
    }
    if (!Files.isWritable(output)) {
      throw new InputException(output + ": cannot write to this folder. Name another with -o");
    }
    if (keepOthers) {
      batteries.forEach(
          battery ->
              ReportFolder.read(folderOf(battery.summary()))
                  .ifPresent(
                      earlier -> {
                        checkAlike(earlier.exercise(), battery.summary());
                        checkWording(earlier, feedback);
                      }));
    }
  }

  /** Writes one exercise's reports, and gives the results that they now hold. */
  Results write(Results fresh, Optional<LmsSheet> sheet) {
    Path folder = folderOf(fresh.exercise());
    Optional<Results> before =
        keepOthers ? ReportFolder.read(folder) : ReportFolder.earlierScores(folder);
    Results results =
        keepOthers ? before.map(earlier -> replacing(earlier, fresh)).orElse(fresh) : fresh;
    sheet.flatMap(roster -> LmsFiles.notice(results, roster)).ifPresent(context::warn);
    FileTree uploads =
        sheet
            .map(roster -> LmsFiles.of(results, roster, row -> StudentPage.render(results, row)))
            .orElse(FileTree.EMPTY);
    ReportFolder.write(folder, results, uploads);
    context.out().println(ClassSummary.render(results, before, context.style()));
    context.out().flush();
    // In the order of uploading: the worksheet goes before the feedback files.
    uploads.files().keySet().stream()
        .sorted(Comparator.comparing(FileTree::suffixOf))
        .forEach(name -> context.say("To upload: " + folder.resolve(name)));
    return results;
  }

  /** Writes the gradebook, or else says that one from earlier does not follow these results. */
  void writeGradebook(boolean wanted, List<Results> exercises) {
    Path file = output.resolve(Gradebook.FILE);
    if (wanted) {
      Gradebook.write(file, exercises);
    } else if (Files.exists(file)) {
      context.say(
          "notice: "
              + file
              + " is from an earlier run. `arbitro grade` with no exercise renews it.");
    }
  }

  /** The exit code that these results call for. */
  static int exit(List<Results> exercises) {
    boolean faulty =
        exercises.stream()
            .flatMap(results -> results.students().stream())
            .anyMatch(row -> row.status() == Status.JUDGE_ERROR);
    return faulty ? Exit.JUDGE_ERROR : Exit.DONE;
  }

  private void checkAlike(ExerciseSummary earlier, ExerciseSummary now) {
    Function<ExerciseSummary, List<String>> ids =
        summary -> summary.tests().stream().map(ExerciseSummary.TestSummary::id).toList();
    if (!earlier.groups().equals(now.groups()) || !ids.apply(earlier).equals(ids.apply(now))) {
      throw new InputException(
          folderOf(now)
              + " was graded with other tests or points, so one student's rows would not fit it. Grade the whole class, without --student: the cache keeps that quick");
    }
    if (!earlier.fingerprint().equals(now.fingerprint())) {
      context.warn(
          "the exercise or its limits have changed since the other rows of "
              + folderOf(now)
              + " were graded");
    }
  }

  /** Every page is written anew, so --reveal for one student would show the hidden tests to all. */
  private void checkWording(Results earlier, FeedbackOptions feedback) {
    RunInfo run = earlier.run();
    if (run.reveal() != feedback.reveal() || run.lang() != feedback.lang()) {
      throw new InputException(
          folderOf(earlier.exercise())
              + " was graded with --lang "
              + run.lang().label()
              + (run.reveal() ? " and" : " and without")
              + " --reveal, which hold for every student's page. Pass the same, or name another folder with -o");
    }
  }

  private static Results replacing(Results earlier, Results fresh) {
    Map<String, StudentResult> rows = new HashMap<>();
    Stream.concat(earlier.students().stream(), fresh.students().stream())
        .forEach(row -> rows.put(row.student().id(), row));
    Map<String, String> toolchains = new TreeMap<>(earlier.run().toolchains());
    toolchains.putAll(fresh.run().toolchains());
    RunInfo run = fresh.run();
    return new Results(
        fresh.exercise(),
        new RunInfo(
            run.version(),
            run.sandbox(),
            run.options(),
            toolchains,
            run.lang(),
            run.reveal(),
            run.shard()),
        List.copyOf(rows.values()));
  }

  private Path folderOf(ExerciseSummary exercise) {
    return output.resolve(exercise.name());
  }
}
