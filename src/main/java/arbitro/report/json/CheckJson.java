package arbitro.report.json;

import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Account;
import arbitro.report.view.Audience;
import arbitro.report.view.Trial;
import java.io.IOException;

/** {@code check --json}: one program's result, with the keys of {@code results.json}. */
public final class CheckJson {

  private CheckJson() {}

  /** One object and a newline, for the only student of these results. */
  public static String of(Results results) {
    StudentResult student = results.students().get(0);
    Account account = Account.of(results, student, Audience.SELF_CHECK);
    return TerminalJson.of(
        out -> {
          out.text("exercise", results.exercise().name())
              .text("sandbox", results.run().sandbox())
              .text("status", account.status().label())
              .text("reason", account.reason())
              .text("language", student.language())
              .flag(
                  "passed",
                  account.status() == Status.GRADED && account.passed() == account.trials().size())
              .decimal("max", results.exercise().max());
          StudentJson.writeGrade(out, account.grade());
          out.objects("build_errors", account.buildErrors(), FeedbackJson::writeBuildError)
              .objects("tests", account.trials(), CheckJson::writeTrial);
        });
  }

  private static void writeTrial(JsonOut out, Trial trial) throws IOException {
    StudentJson.writeVerdict(out, trial.result());
    if (trial.open()) {
      StudentJson.writeUsage(out, trial.result());
      HeaderJson.writeInput(out, trial.test())
          .optional("feedback", trial.result().feedback(), FeedbackJson::writeForStudent);
    }
  }
}
