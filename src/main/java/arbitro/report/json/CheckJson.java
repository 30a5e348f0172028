package arbitro.report.json;

import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Account;
import arbitro.report.view.Audience;
import arbitro.report.view.Trial;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** {@code check --json}: one program's result, with the keys of {@code results.json}. */
public final class CheckJson {
  private static final int LAST_PRINTABLE_ASCII = '~';

  private CheckJson() {}

  /** One object and a newline. */
  public static String of(Results results, StudentResult student) {
    Account account = Account.of(results, student, Audience.SELF_CHECK);
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = ResultsJson.FACTORY.createGenerator(text)) {
      // Escapes keep a program's output from acting on the terminal that shows this.
      generator.setHighestNonEscapedChar(LAST_PRINTABLE_ASCII);
      generator.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      generator.writeStartObject();
      JsonOut out =
          new JsonOut(generator)
              .number("format", ResultsJson.FORMAT)
              .text("exercise", results.exercise().name())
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
      generator.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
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
