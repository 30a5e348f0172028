package arbitro.report.terminal;

import static arbitro.report.view.Brief.count;

import arbitro.model.Lang;
import arbitro.model.audit.AuditResult;
import arbitro.model.audit.ClassAudit;
import arbitro.model.audit.Mutation;
import arbitro.model.audit.MutationScore;
import arbitro.model.audit.MutationScore.Survivor;
import arbitro.model.audit.Witness;
import arbitro.model.result.Excerpt;
import arbitro.report.view.Printable;
import arbitro.report.view.Snippet;
import arbitro.report.view.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What {@code audit} tells the instructor. */
public final class AuditReport {
  private static final int INPUT_LINES = 12;
  private static final int LONGEST_CODE = 60;

  private final Screen screen;
  private final Style style;
  private final Wording words = Wording.in(Lang.EN);

  private AuditReport(Style style) {
    this.screen = new Screen(style);
    this.style = style;
  }

  /** The text ends with a newline; {@code added} holds the files that were written. */
  public static String render(AuditResult audit, List<String> added, Style style) {
    AuditReport report = new AuditReport(style);
    report.survivors(audit);
    report.idleTests(audit.mutation().idleTests());
    audit.cohort().ifPresent(report::cohort);
    report.summary(audit);
    report.newTests(audit.newTests().size(), added);
    return report.screen.toString();
  }

  private void survivors(AuditResult audit) {
    Map<String, List<Survivor>> byReference =
        audit.mutation().survivors().stream()
            .collect(
                Collectors.groupingBy(
                    Survivor::reference, LinkedHashMap::new, Collectors.toList()));
    byReference.forEach(
        (reference, survivors) -> {
          heading("Mutants of " + reference + " that pass every test");
          survivors.forEach(survivor -> survivor(survivor, audit.inputs()));
        });
  }

  private void survivor(Survivor survivor, int inputs) {
    Mutation mutation = survivor.mutation();
    boolean dropped =
        mutation.operator() == Mutation.Operator.STATEMENT || mutation.after().isEmpty();
    String change =
        code(mutation.before()) + (dropped ? " dropped" : " → " + code(mutation.after()));
    screen.gap();
    screen.line(
        style.bold(
                Printable.line(mutation.file()) + ":" + mutation.line() + ":" + survivor.column())
            + "  "
            + style.warning(change)
            + "  ("
            + mutation.operator().label()
            + ")");
    screen.line(
        "    " + Columns.cut(Printable.line(survivor.sourceLine().strip()), style.width() - 4));
    if (survivor.witness().isPresent()) {
      input("Killed by", survivor.witness().get());
    } else if (inputs > 0) {
      screen.line(style.faint("  No generated input killed it; it may change nothing."));
    }
  }

  private static String code(String text) {
    return "`"
        + Columns.cut(Printable.line(text.strip().replaceAll("\\s+", " ")), LONGEST_CODE)
        + "`";
  }

  private void idleTests(List<String> tests) {
    if (!tests.isEmpty()) {
      heading("Tests that add nothing");
      screen.prose("  ", String.join(", ", tests));
      screen.prose(
          "  ",
          "Without all of these, the same mutants are killed. They may still teach, share out points, or catch faults that no mutant has.");
    }
  }

  private void cohort(ClassAudit cohort) {
    cohort
        .suspicion()
        .ifPresent(
            suspicion -> {
              heading("Suspect the reference");
              screen.prose(
                  "  ",
                  suspicion.agreeing()
                      + " of "
                      + count(suspicion.asked(), "submission")
                      + " with full marks disagree with it in the same way.");
              failure(suspicion.witness());
            });
    Map<List<Object>, List<ClassAudit.Dissent>> alike = new LinkedHashMap<>();
    for (ClassAudit.Dissent dissent : cohort.dissents()) {
      Witness witness = dissent.witness();
      alike
          .computeIfAbsent(
              List.of(witness.input(), witness.feedback().behaviour(), dissent.withMajority()),
              key -> new ArrayList<>())
          .add(dissent);
    }
    if (!alike.isEmpty()) {
      heading("Submissions with full marks that differ from the reference");
    }
    alike.values().stream()
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .forEach(this::dissenters);
  }

  private void dissenters(List<ClassAudit.Dissent> group) {
    screen.gap();
    screen.prose(
        style.bad("✗ "),
        group.stream().map(ClassAudit.Dissent::student).collect(Collectors.joining(", ")));
    if (group.get(0).withMajority()) {
      screen.prose(
          "  ", "Only where most of the class differs too, so the fault may be the reference's.");
    }
    failure(group.get(0).witness());
  }

  private void failure(Witness witness) {
    input("Input", witness);
    screen.prose("  ", witness.feedback().message());
    witness
        .feedback()
        .difference()
        .ifPresent(difference -> DiffPrinter.print(screen, difference, words));
  }

  private void input(String title, Witness witness) {
    String variant = witness.variant().isEmpty() ? "" : ", variant " + witness.variant();
    String origin =
        witness.verdict().label()
            + "; "
            + witness.recipe().template().id()
            + ", seed "
            + witness.seed()
            + variant;
    Snippet snippet =
        Snippet.of(title, Excerpt.head(witness.input(), INPUT_LINES), INPUT_LINES, words);
    screen.line("  " + snippet.heading() + style.faint(" (" + Printable.line(origin) + ")"));
    snippet.lines().forEach(line -> screen.line("    " + line));
  }

  private void summary(AuditResult audit) {
    MutationScore score = audit.mutation();
    heading(
        audit.exercise()
            + ": "
            + score.killed()
            + " of "
            + count(score.mutants(), "mutant")
            + " killed"
            + score.percent().map(percent -> " (" + percent + "%)").orElse(""));
    if (score.unbuilt() > 0) {
      screen.prose("  ", "Not counted: " + score.unbuilt() + " that did not build.");
    }
    if (score.undecided() > 0) {
      screen.prose("  ", "Not counted: " + score.undecided() + " that met a judge-error.");
    }
    if (score.untried() > 0) {
      screen.prose(
          "  ",
          "The budget ran out with "
              + score.untried()
              + " untried, so this is a random sample. Raise --budget.");
    }
    audit
        .cohort()
        .ifPresent(
            cohort -> {
              screen.prose(
                  "  ",
                  "Submissions: "
                      + cohort.submissions()
                      + ". With full marks: "
                      + cohort.fullMarks()
                      + ". Differing on "
                      + count(audit.inputs(), "generated input")
                      + ": "
                      + cohort.dissents().size()
                      + ".");
              if (cohort.unfinished() > 0) {
                screen.prose(
                    "  ",
                    "The budget ran out with "
                        + cohort.unfinished()
                        + " unfinished. Raise --budget.");
              }
            });
    audit.notes().forEach(note -> screen.prose(style.warning("» "), note));
  }

  private void newTests(int found, List<String> added) {
    added.forEach(file -> screen.line("  Added " + Printable.line(file)));
    if (found > 0 && added.isEmpty()) {
      screen.prose("  ", "Run again with --add to save " + count(found, "new test") + ".");
    }
  }

  private void heading(String text) {
    screen.gap();
    screen.line(style.bold(Printable.line(text)));
  }
}
