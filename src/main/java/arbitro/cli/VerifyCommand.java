package arbitro.cli;

import arbitro.grading.Verifier;
import arbitro.grading.Verifier.Proof;
import arbitro.model.spec.Exercise;
import arbitro.report.terminal.Style;
import arbitro.report.view.Printable;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code arbitro verify}. */
@Command(
    description = "Prove an exercise sound before it is handed out.",
    footer = {"%nExample:", "  arbitro verify my-exercise"})
final class VerifyCommand implements Action {
  private static final int LISTED = 10;

  @Parameters(index = "0", paramLabel = "EXERCISE", description = Help.EXERCISE)
  private String exercise;

  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Exercise loaded = options.load(context, exercise);
    List<Proof> proofs;
    try (Workbench bench = new Workbench(context, options, Workbench.Trust.OWN)) {
      proofs = Verifier.verify(bench.evaluator(loaded));
    }
    Style style = context.style();
    for (Proof proof : proofs) {
      context
          .out()
          .println(
              (proof.problems().isEmpty() ? style.good("ok  ") : style.bad("FAIL"))
                  + "  "
                  + proof.claim());
      list(context, proof.problems());
      list(context, proof.notices().stream().map(notice -> "notice: " + notice).toList());
    }
    loaded
        .authoring()
        .skipped()
        .forEach(what -> context.out().println("skip  " + Printable.of(what)));
    boolean sound = proofs.stream().allMatch(proof -> proof.problems().isEmpty());
    context
        .out()
        .println(
            style.bold(
                Printable.of(loaded.name())
                    + (sound ? " is ready to hand out." : " is not ready to hand out.")));
    return sound ? Exit.DONE : Exit.FAILURES;
  }

  private static void list(Context context, List<String> items) {
    Stream<String> more =
        items.size() > LISTED
            ? Stream.of("and " + (items.size() - LISTED) + " more")
            : Stream.empty();
    Stream.concat(items.stream().limit(LISTED), more)
        .flatMap(String::lines)
        .forEach(line -> context.out().println("        " + Printable.of(line)));
  }
}
