import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints a random script: {@code ScriptGenerator SEED [core|copy|assign|crop]}. It uses the
 * operations of that group only, and by default those of core, which every build of the driver has.
 */
public final class ScriptGenerator {
  private static final int MAX_SIDE = 8;
  private static final int MAX_STEPS = 12;
  private static final int REACH = 2;

  private final Random random;

  private record Cell(int x, int y) {}

  private record Game(String name, int rows, int columns, Cell at) {
    boolean allows(Cell to) {
      boolean inside = to.x() >= 0 && to.x() < rows && to.y() >= 0 && to.y() < columns;
      return inside && Math.abs(to.x() - at.x()) + Math.abs(to.y() - at.y()) == 1;
    }

    Game named(String other) {
      return new Game(other, rows, columns, at);
    }
  }

  private ScriptGenerator(long seed) {
    // Random alone starts alike for seeds that are close.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  public static void main(String[] args) {
    new ScriptGenerator(Long.parseLong(args[0])).script(args.length > 1 ? args[1] : "core");
  }

  private void script(String group) {
    Game p = walk(create("p"));
    switch (group) {
      case "core" -> {
        Cell to = pick(cellsNear(p, false));
        write("bad-move p", to.x(), to.y());
      }
      case "copy" -> {
        write("copy q p");
        walkApart(p, p.named("q"));
      }
      case "assign" -> {
        walk(create("q"));
        write("assign q p");
        walkApart(p, p.named("q"));
      }
      case "crop" -> {
        int k = 1 + random.nextInt(Math.min(p.rows(), p.columns()));
        write("crop q p", k);
        walkApart(p, new Game("q", k, k, new Cell(0, 0)));
      }
      default -> throw new IllegalArgumentException("there are no scripts for the group " + group);
    }
  }

  private Game create(String name) {
    int rows = 1 + random.nextInt(MAX_SIDE);
    int columns = 1 + random.nextInt(MAX_SIDE);
    Cell start = new Cell(random.nextInt(rows), random.nextInt(columns));
    write("new " + name, rows, columns, start.x(), start.y());
    return new Game(name, rows, columns, start);
  }

  /** Moves each of two games in turn, and shows that the other stays as it was. */
  private void walkApart(Game p, Game q) {
    write("print q");
    walk(q);
    write("print p");
    walk(p);
    write("print q");
  }

  private Game walk(Game start) {
    Game game = start;
    int steps = cellsNear(game, true).isEmpty() ? 0 : 1 + random.nextInt(MAX_STEPS);
    for (int i = 0; i < steps; i++) {
      Cell to = pick(cellsNear(game, true));
      write("move", game.name(), to.x(), to.y());
      game = new Game(game.name(), game.rows(), game.columns(), to);
    }
    write("print", game.name());
    return game;
  }

  private static List<Cell> cellsNear(Game game, boolean legal) {
    List<Cell> cells = new ArrayList<>();
    for (int dx = -REACH; dx <= REACH; dx++) {
      for (int dy = -REACH; dy <= REACH; dy++) {
        cells.add(new Cell(game.at().x() + dx, game.at().y() + dy));
      }
    }
    cells.removeIf(cell -> game.allows(cell) != legal);
    return cells;
  }

  private Cell pick(List<Cell> cells) {
    return cells.get(random.nextInt(cells.size()));
  }

  private static void write(Object... words) {
    System.out.println(Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ")));
  }
}
