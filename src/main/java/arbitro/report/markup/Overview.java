package arbitro.report.markup;

import arbitro.model.cohort.Flag;
import arbitro.model.result.Results;
import arbitro.model.result.Status;
import arbitro.model.result.StudentResult;
import arbitro.report.view.PageNames;
import arbitro.report.view.Points;
import arbitro.report.view.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The top of the class page: the scores at a glance, and what needs a human. */
record Overview(Results results, PageNames pages) {
  private static final int BINS = 10;
  private static final int DETAIL_LENGTH = 300;

  Fields fields() {
    Statistics statistics = Statistics.of(results);
    List<Fields> statuses = new ArrayList<>();
    statistics
        .statuses()
        .forEach(
            (status, count) ->
                statuses.add(0, new Fields().with("status", status.label()).with("count", count)));
    List<Fields> concerns = concerns();
    return new Fields()
        .with("figures", figures(statistics))
        .with("bins", histogram())
        .with("statuses", statuses)
        .with("concerns", concerns)
        .with("concernCount", concerns.size());
  }

  private List<Fields> figures(Statistics statistics) {
    boolean any = !statistics.scores().isEmpty();
    return List.of(
        figure("Mean", any ? Points.show(statistics.mean()) : "–"),
        figure("Median", any ? Points.show(statistics.median()) : "–"),
        figure("Full marks", statistics.atLeast(results.exercise().max())),
        figure("No score", results.students().size() - statistics.scores().size()));
  }

  private static Fields figure(String name, Object value) {
    return new Fields().with("name", name).with("value", value);
  }

  /** A bar for each tenth of the maximum, and one for full marks or more. */
  private List<Fields> histogram() {
    int step = 100 / BINS;
    int[] counts = new int[BINS + 1];
    for (StudentResult row : results.students()) {
      row.grade()
          .ifPresent(
              grade -> counts[Math.max(0, Math.min(BINS, grade.percent().intValue() / step))]++);
    }
    int tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
    List<Fields> bins = new ArrayList<>();
    for (int i = 0; i <= BINS; i++) {
      bins.add(
          new Fields()
              .with("count", counts[i])
              .with("height", 100 * counts[i] / tallest)
              .with("label", i * step + "%")
              .with(
                  "range",
                  i == BINS
                      ? "full marks"
                      : "at least " + i * step + "% and under " + (i + 1) * step + "%"));
    }
    return bins;
  }

  /** Those without a score come before those with a flag. */
  private List<Fields> concerns() {
    List<Fields> concerns = new ArrayList<>();
    for (Status status : List.of(Status.JUDGE_ERROR, Status.UNREADABLE)) {
      for (StudentResult row : results.students()) {
        if (row.status() == status) {
          concerns.add(concern(row, status.label(), Badge.toneOf(status), row.reason()));
        }
      }
    }
    for (StudentResult row : results.students()) {
      for (Flag flag : row.flags()) {
        concerns.add(concern(row, "⚑ " + flag.name(), "idle", flag.detail()));
      }
    }
    return concerns;
  }

  private Fields concern(StudentResult row, String kind, String tone, String detail) {
    return new Fields()
        .with("id", row.student().id())
        .with("link", pages.link(row))
        .with("kind", kind)
        .with("tone", tone)
        .with(
            "detail",
            detail.length() > DETAIL_LENGTH ? detail.substring(0, DETAIL_LENGTH) + "…" : detail);
  }
}
