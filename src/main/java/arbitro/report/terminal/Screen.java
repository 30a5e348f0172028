package arbitro.report.terminal;

import arbitro.report.view.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Lines on their way to a terminal. */
final class Screen {
  private final Style style;
  private final List<String> lines = new ArrayList<>();

  Screen(Style style) {
    this.style = style;
  }

  Style style() {
    return style;
  }

  /** A line that is already safe to print. */
  void line(String line) {
    lines.add(line.stripTrailing());
  }

  /** One empty line between two parts. */
  void gap() {
    if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
      lines.add("");
    }
  }

  /** Anybody's sentences, wrapped; later lines are indented as far as the lead-in reaches. */
  void prose(String leadIn, String text) {
    String prefix = leadIn;
    int indent = Columns.width(leadIn);
    for (String paragraph : Printable.of(text).lines().toList()) {
      for (String part : Columns.wrap(paragraph, style.width() - indent)) {
        line(prefix + part);
        prefix = " ".repeat(indent);
      }
    }
  }

  /** Rows of safe cells in aligned columns, of which those in {@code numeric} go to the right. */
  void table(String indent, List<List<String>> rows, Set<Integer> numeric) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], Columns.width(row.get(i)));
      }
    }
    for (List<String> row : rows) {
      StringJoiner cells = new StringJoiner("  ", indent, "");
      for (int i = 0; i < row.size(); i++) {
        if (widths[i] > 0) {
          cells.add(
              numeric.contains(i)
                  ? Columns.padLeft(row.get(i), widths[i])
                  : Columns.padRight(row.get(i), widths[i]));
        }
      }
      line(cells.toString());
    }
  }

  @Override
  public String toString() {
    return String.join("\n", lines).stripTrailing() + "\n";
  }
}
