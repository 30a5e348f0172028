package arbitro.cli;

import arbitro.report.view.Printable;

/** A progress bar on standard error, drawn only when that is a terminal. Safe for many threads. */
final class Progress implements AutoCloseable {
  private static final int CELLS = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Context context;
  private final String label;
  private final int total;
  private final boolean shown;
  private int done;

  Progress(Context context, String label, int total) {
    this.context = context;
    this.label = Printable.of(label);
    this.total = total;
    this.shown = context.terminals().contains("err") && total > 0;
    draw();
  }

  synchronized void advance() {
    done++;
    draw();
  }

  @Override
  public void close() {
    if (shown) {
      context.err().print(CLEAR_LINE);
    }
  }

  private void draw() {
    if (shown) {
      int filled = (int) Math.min(CELLS, (long) CELLS * done / total);
      context
          .err()
          .print(
              CLEAR_LINE
                  + label
                  + " ["
                  + "#".repeat(filled)
                  + "-".repeat(CELLS - filled)
                  + "] "
                  + done
                  + "/"
                  + total);
    }
  }
}
