import java.util.StringJoiner;

/** A creature that collects the tokens of a rectangular world. In (x, y), x is the row. */
public final class Wumpus {
  private int[][] tokens;
  private int row;
  private int column;
  private int score;

  /** A world of n rows and m columns, with the creature at (i, j). */
  public Wumpus(int n, int m, int i, int j) {
    tokens = new int[n][m];
    for (int x = 0; x < n; x++) {
      for (int y = 0; y < m; y++) {
        tokens[x][y] = x + y;
      }
    }
    if (!contains(i, j)) {
      throw new IllegalArgumentException("the start is outside the world");
    }
    enter(i, j);
  }

  public Wumpus(Wumpus other) {
    assign(other);
  }

  /** Steps to a neighbouring cell. An illegal move changes nothing. */
  public void move(int x, int y) {
    if (contains(x, y) && Math.abs(x - row) + Math.abs(y - column) == 1) {
      enter(x, y);
    }
  }

  /** Becomes equal to another game, and shares nothing with it. */
  public void assign(Wumpus other) {
    // The old cells are replaced only at the end, because other may be this very game.
    int[][] copy = new int[other.tokens.length][];
    for (int x = 0; x < copy.length; x++) {
      copy[x] = other.tokens[x].clone();
    }
    tokens = copy;
    row = other.row;
    column = other.column;
    score = other.score;
  }

  /** A new game on the first k rows and columns of this one, with the creature at (0, 0). */
  public Wumpus crop(int k) {
    if (!contains(k - 1, k - 1)) {
      throw new IllegalArgumentException("the square does not fit in the world");
    }
    Wumpus cropped = new Wumpus(k, k, 0, 0);
    for (int x = 0; x < k; x++) {
      System.arraycopy(tokens[x], 0, cropped.tokens[x], 0, k);
    }
    return cropped;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Creatura: ").append(score).append('\n');
    for (int x = 0; x < tokens.length; x++) {
      StringJoiner line = new StringJoiner(" ", "", "\n");
      for (int y = 0; y < tokens[x].length; y++) {
        line.add(symbol(x, y));
      }
      text.append(line);
    }
    return text.toString();
  }

  private boolean contains(int x, int y) {
    return x >= 0 && x < tokens.length && y >= 0 && y < tokens[0].length;
  }

  private void enter(int x, int y) {
    row = x;
    column = y;
    score += tokens[x][y];
    tokens[x][y] = 0;
  }

  private String symbol(int x, int y) {
    if (x == row && y == column) {
      return "C";
    }
    return tokens[x][y] == 0 ? "-" : "*";
  }
}
