package arbitro.report.terminal;

import arbitro.report.view.Account;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import java.util.function.Consumer;

/** The explanations of {@code check}, as plain text for another program to show. */
public final class PlainFeedback {
  private static final Style STYLE = new Style(false, 100);

  private PlainFeedback() {}

  /** Why a test failed; its verdict alone when there is no more to tell. */
  public static String of(Trial trial, Wording words) {
    return trial
        .result()
        .feedback()
        .map(feedback -> print(words, printer -> printer.test(trial, feedback)))
        .orElseGet(() -> words.verdict(trial.result().verdict()));
  }

  /** Why builds failed; empty when none did. */
  public static String ofBuilds(Account account, Wording words) {
    return print(
        words, printer -> account.buildErrors().forEach(error -> printer.build(account, error)));
  }

  private static String print(Wording words, Consumer<FailurePrinter> job) {
    Screen screen = new Screen(STYLE);
    job.accept(new FailurePrinter(screen, words));
    return screen.toString().strip();
  }
}
