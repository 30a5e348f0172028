import java.util.List;

/** The grid. Its rows are stored top first, while y counts from the bottom. */
final class Track {
  private final List<String> rows;

  Track(List<String> rows) {
    this.rows = rows;
  }

  Fate fateAt(int x, int y) {
    if (y < 0 || y >= rows.size()) {
      return Fate.CRASHED;
    }
    String row = rows.get(rowOf(y));
    if (x < 0 || x >= row.length()) {
      return Fate.CRASHED;
    }
    return switch (row.charAt(x)) {
      case '#' -> Fate.CRASHED;
      case '|', '@' -> Fate.WON;
      default -> Fate.RACING;
    };
  }

  /** The track with these cars on it. A later car covers an earlier one. */
  String frame(List<Car> cars) {
    char[][] cells = new char[rows.size()][];
    for (int row = 0; row < cells.length; row++) {
      cells[row] = rows.get(row).toCharArray();
    }
    for (Car car : cars) {
      cells[rowOf(car.y())][car.x()] = car.letter();
    }
    StringBuilder frame = new StringBuilder();
    for (char[] row : cells) {
      frame.append(row).append('\n');
    }
    return frame.toString();
  }

  private int rowOf(int y) {
    return rows.size() - 1 - y;
  }
}
