package arbitro.report.terminal;

import arbitro.model.Verdict;
import arbitro.model.result.Feedback;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.report.view.Account;
import arbitro.report.view.Audience;
import arbitro.report.view.Explanation;
import arbitro.report.view.Points;
import arbitro.report.view.Printable;
import arbitro.report.view.Trial;
import arbitro.report.view.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What {@code check} prints: the first failure in full, the others in a line, then the score. */
public final class CheckReport {
  private static final int LISTED_FAILURES = 60;

  private final Account account;
  private final Wording words;
  private final Style style;
  private final Screen screen;

  private CheckReport(Account account, Wording words, Style style) {
    this.account = account;
    this.words = words;
    this.style = style;
    this.screen = new Screen(style);
  }

  /** The feedback for the only student of these results; it ends with a newline. */
  public static String render(Results results, Style style) {
    Account account = Account.of(results, results.students().get(0), Audience.SELF_CHECK);
    return new CheckReport(account, Wording.in(results.run().lang()), style).render();
  }

  private String render() {
    FailurePrinter printer = new FailurePrinter(screen, words);
    account.buildErrors().forEach(error -> printer.build(account, error));
    List<Trial> failures = account.failures();
    Optional<Feedback> first =
        failures.stream().findFirst().flatMap(trial -> trial.result().feedback());
    first.ifPresent(feedback -> printer.test(failures.get(0), feedback));
    list(
        first.isPresent() ? "other-failures" : "failures",
        failures.subList(first.isPresent() ? 1 : 0, failures.size()));
    if (account.status() != Status.COMPILE_ERROR) {
      skipped();
      groups();
    }
    score();
    return screen.toString();
  }

  private void list(String heading, List<Trial> failures) {
    if (failures.isEmpty()) {
      return;
    }
    screen.gap();
    screen.line(style.bold(words.text(heading)));
    List<Trial> listed = failures.subList(0, Math.min(failures.size(), LISTED_FAILURES));
    int names = listed.stream().mapToInt(trial -> Columns.width(name(trial))).max().orElse(0);
    int verdicts = listed.stream().mapToInt(trial -> Columns.width(verdict(trial))).max().orElse(0);
    String lastMessage = "";
    for (Trial trial : listed) {
      boolean repeated = !lastMessage.isEmpty() && trial.message().equals(lastMessage);
      String remark = !trial.open() ? words.text("hidden") : repeated ? words.text("likewise") : "";
      screen.line(
          style.bad("  ✗ ")
              + Columns.padRight(name(trial), names)
              + "  "
              + Columns.padRight(verdict(trial), verdicts)
              + "  "
              + Points.outOf(trial.result().points(), trial.result().max())
              + "  "
              + style.faint(remark));
      if (!repeated) {
        screen.prose("      ", trial.message());
      }
      lastMessage = trial.message();
    }
    if (listed.size() < failures.size()) {
      screen.line("  " + words.text("more-failures", failures.size() - listed.size()));
    }
    screen.gap();
    if (listed.get(0).open()) {
      screen.line(style.faint(words.text("see-one", name(listed.get(0)))));
    }
    if (!failures.stream().allMatch(Trial::open)) {
      screen.line(style.faint(words.text("hidden-note")));
    }
  }

  private void skipped() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (Trial trial : account.trials()) {
      if (trial.result().verdict() == Verdict.SKIPPED) {
        byReason
            .computeIfAbsent(trial.message(), reason -> new ArrayList<>())
            .add(trial.test().id());
      }
    }
    screen.gap();
    byReason.forEach(
        (reason, ids) ->
            screen.prose(
                "- ",
                words.some(ids)
                    + ": "
                    + (reason.isEmpty() ? words.verdict(Verdict.SKIPPED) : reason)));
  }

  private void groups() {
    List<List<String>> rows = new ArrayList<>();
    for (Account.Section section : account.sections()) {
      rows.add(
          List.of(
              (section.allPassed() ? style.good("✓ ") : style.bad("✗ "))
                  + Printable.line(section.group().name()),
              section.passed() + "/" + section.trials().size(),
              section.points().map(Points::show).orElse("-"),
              "/ " + Points.show(section.max()),
              section.group().gate() ? words.text("gate") : ""));
    }
    if (rows.size() > 1) {
      screen.gap();
      screen.table("", rows, Set.of(1, 2));
    }
  }

  private void score() {
    screen.gap();
    String score = Explanation.score(account, words);
    screen.line(
        style.bold(account.grade().isPresent() ? words.text("score") + ": " + score : score));
    Explanation.remarks(account, words).forEach(remark -> screen.prose("", remark));
    if (account.status() == Status.JUDGE_ERROR && account.reason().isEmpty()) {
      screen.prose("", words.text("reveal-cause"));
    }
  }

  private static String name(Trial trial) {
    return Printable.line(trial.test().id());
  }

  private String verdict(Trial trial) {
    return words.verdict(trial.result().verdict());
  }
}
