package arbitro.cli;

import arbitro.grading.Background;
import arbitro.grading.Battery;
import arbitro.model.InputException;
import arbitro.model.Message;
import arbitro.model.Program;
import arbitro.model.Verdict;
import arbitro.model.cohort.Submission;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.model.spec.Exercise;
import arbitro.report.json.CheckJson;
import arbitro.report.terminal.CheckReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro check}. */
@Command(
    description = "Test one program, and explain what fails.",
    footer = {"%nExample:", "  arbitro check lab1 main.c --watch"})
final class CheckCommand implements Action {
  private static final Duration LOOK_EVERY = Duration.ofMillis(200);

  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "PATH",
      description = "The program's files, folder or archive (default: the current folder).")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--test",
      paramLabel = "ID",
      description = "Run only this test or group. May be repeated.")
  private List<String> tests = new ArrayList<>();

  @Option(
      names = "--watch",
      description = "Check again whenever the program is saved, until Ctrl-C.")
  private boolean watch;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Option(
      names = "--no-shrink",
      description = "Don't search for a smaller input that fails in the same way.")
  private boolean noShrink;

  @Mixin private ShrinkOptions shrinking;
  @Mixin private FeedbackOptions feedback;
  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    // A student waits for this after every edit, so the exercise loads while the sandbox opens.
    Supplier<Exercise> loading = Background.start(() -> options.load(context, exercise));
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      Exercise loaded = loading.get();
      Program program = read(context, loaded);
      Battery battery = Battery.prepare(bench.evaluator(loaded), tests);
      int exit = check(context, bench, battery, program);
      while (watch && !Thread.currentThread().isInterrupted()) {
        context.say(Message.of("report.watching").in(feedback.lang()));
        Optional<Program> saved = nextSave(context, loaded, program);
        if (saved.isPresent()) {
          program = saved.get();
          context.out().print(context.style().colour() ? "\033[H\033[2J" : "");
          exit = check(context, bench, battery, program);
        }
      }
      return exit;
    }
  }

  private int check(Context context, Workbench bench, Battery battery, Program program) {
    StudentResult result =
        shrinking
            .grader(battery, feedback, !noShrink)
            .apply(Submission.of(program.origin(), program));
    if (result.status() == Status.UNREADABLE && !watch) {
      throw new InputException((paths.isEmpty() ? "" : program.origin() + ": ") + result.reason());
    }
    if (result.status() == Status.GRADED && result.tests().isEmpty()) {
      throw new InputException(
          "--test: no test that it names applies to a program in " + result.language());
    }
    Results results =
        new Results(
            battery.summaryWithoutFingerprint(),
            bench.runInfo(battery, feedback, Optional.empty()),
            List.of(result));
    context
        .out()
        .println(
            (json ? CheckJson.of(results) : CheckReport.render(results, context.style()))
                .stripTrailing());
    context.out().flush();
    if (result.status() == Status.JUDGE_ERROR) {
      return Exit.JUDGE_ERROR;
    }
    return result.status() == Status.GRADED
            && result.tests().stream().allMatch(test -> test.verdict() == Verdict.ACCEPTED)
        ? Exit.DONE
        : Exit.FAILURES;
  }

  /** The program, less the exercise itself when that lies inside the program's folder. */
  private Program read(Context context, Exercise loaded) {
    List<Path> given = paths.isEmpty() ? List.of(context.folder().resolve(".")) : paths;
    return Locations.program(Locations.without(given, loaded.folder()));
  }

  /** Polling works on every file system, and with editors that save by renaming. */
  private Optional<Program> nextSave(Context context, Exercise loaded, Program last) {
    while (true) {
      try {
        Thread.sleep(LOOK_EVERY.toMillis());
        Program now = read(context, loaded);
        if (!now.files().equals(last.files())) {
          return Optional.of(now);
        }
      } catch (InputException midSave) {
        // The file is gone for an instant while it is saved.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return Optional.empty();
      }
    }
  }
}
