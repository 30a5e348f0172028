package arbitro.report.json;

import arbitro.model.cohort.Flag;
import arbitro.model.result.Grade;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import arbitro.report.terminal.PlainFeedback;
import arbitro.report.view.Account;
import arbitro.report.view.Audience;
import arbitro.report.view.Explanation;
import arbitro.report.view.Printable;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;

/** The {@code results.json} of a Gradescope autograder. */
public final class GradescopeJson {
  private static final String VISIBLE = "visible";
  private static final String HIDDEN = "after_published";

  private GradescopeJson() {}

  /**
   * Writes the result of the only student, which must not be a judge error. Gradescope shows no
   * message without a score, so work that cannot be read scores 0, with the reason.
   */
  public static void write(Results results, Writer writer) throws IOException {
    StudentResult student = results.students().get(0);
    Account account = Account.of(results, student, Audience.STUDENT);
    Wording words = Wording.in(results.run().lang());
    String remarks = String.join("\n", Explanation.remarks(account, words));
    JsonGenerator generator = new JsonFactory().createGenerator(writer).useDefaultPrettyPrinter();
    JsonOut out = new JsonOut(generator);
    generator.writeStartObject();
    // The total is given, since gates and bonuses make it differ from the sum of the tests.
    out.decimal("score", account.grade().map(Grade::score).orElse(BigDecimal.ZERO))
        .text(
            "output",
            account.grade().isPresent() ? PlainFeedback.ofBuilds(account, words) : remarks)
        .text("output_format", "text")
        .text("test_output_format", "text")
        .text("visibility", VISIBLE)
        .text("stdout_visibility", "hidden");
    generator.writeArrayFieldStart("tests");
    for (Trial trial : account.trials()) {
      out.object(trial, (json, test) -> test(json, test, words));
    }
    if (account.grade().isPresent()) {
      // The remarks count hidden tests too, so they wait with those.
      String visibility =
          account.trials().stream().allMatch(trial -> trial.test().visible()) ? VISIBLE : HIDDEN;
      out.object(
          remarks,
          (json, text) ->
              json.text("name", words.text("score"))
                  .text("output", Printable.of(text))
                  .text("visibility", visibility));
    }
    generator.writeEndArray();
    out.object(
        "extra_data",
        student,
        (json, row) ->
            json.text("status", row.status().label())
                .text("sandbox", results.run().sandbox())
                .texts("flags", row.flags().stream().map(Flag::name).toList()));
    generator.writeEndObject();
    generator.flush();
  }

  private static void test(JsonOut out, Trial trial, Wording words) throws IOException {
    out.text("name", trial.test().id())
        .decimal("score", trial.result().points())
        .decimal("max_score", trial.result().max())
        .text("status", trial.passed() ? "passed" : "failed")
        .text("output", PlainFeedback.of(trial, words))
        .text("visibility", trial.test().visible() ? VISIBLE : HIDDEN);
  }
}
