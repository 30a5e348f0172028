package arbitro.report.json;

import arbitro.model.audit.AuditResult;
import arbitro.model.audit.ClassAudit;
import arbitro.model.audit.Mutation;
import arbitro.model.audit.MutationScore;
import arbitro.model.audit.Witness;
import java.io.IOException;
import java.util.List;

/** {@code audit --json}. */
public final class AuditJson {
  private AuditJson() {}

  /** One object and a newline; {@code added} holds the files that were written. */
  public static String of(AuditResult audit, List<String> added) {
    MutationScore score = audit.mutation();
    return TerminalJson.of(
        out ->
            out.text("exercise", audit.exercise())
                .number("seed", audit.seed())
                .number("mutants", score.mutants())
                .number("killed", score.killed())
                .decimal("percent", score.percent().orElse(null))
                .number("unbuilt", score.unbuilt())
                .number("untried", score.untried())
                .number("undecided", score.undecided())
                .objects("survivors", score.survivors(), AuditJson::writeSurvivor)
                .texts("idle_tests", score.idleTests())
                .number("inputs", audit.inputs())
                .optional("class", audit.cohort(), AuditJson::writeClass)
                .texts("added", added)
                .texts("notes", audit.notes()));
  }

  private static void writeSurvivor(JsonOut out, MutationScore.Survivor survivor)
      throws IOException {
    Mutation mutation = survivor.mutation();
    out.text("reference", survivor.reference())
        .text("file", mutation.file())
        .number("line", mutation.line())
        .number("column", survivor.column())
        .text("operator", mutation.operator().label())
        .text("before", mutation.before())
        .text("after", mutation.after())
        .text("source", survivor.sourceLine())
        .optional("witness", survivor.witness(), AuditJson::writeWitness);
  }

  private static void writeClass(JsonOut out, ClassAudit cohort) throws IOException {
    out.number("submissions", cohort.submissions())
        .number("full_marks", cohort.fullMarks())
        .number("unfinished", cohort.unfinished())
        .objects("differing", cohort.dissents(), AuditJson::writeDissent)
        .optional("suspect_reference", cohort.suspicion(), AuditJson::writeSuspicion);
  }

  private static void writeDissent(JsonOut out, ClassAudit.Dissent dissent) throws IOException {
    out.text("student", dissent.student())
        .flag("with_majority", dissent.withMajority())
        .object("witness", dissent.witness(), AuditJson::writeWitness);
  }

  private static void writeSuspicion(JsonOut out, ClassAudit.Suspicion suspicion)
      throws IOException {
    out.number("agreeing", suspicion.agreeing())
        .number("asked", suspicion.asked())
        .object("witness", suspicion.witness(), AuditJson::writeWitness);
  }

  private static void writeWitness(JsonOut out, Witness witness) throws IOException {
    out.text("input", witness.input().text())
        .text("settings", witness.recipe().template().id())
        .number("seed", witness.seed())
        .text("variant", witness.variant())
        .text("verdict", witness.verdict().label())
        .object("feedback", witness.feedback(), FeedbackJson::write);
  }
}
