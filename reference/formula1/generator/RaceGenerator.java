import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Prints a random race on the track in {@code pista.txt}: {@code RaceGenerator SEED [CARS]}.
 * Drivers mostly look where they land, since blind ones are all out within a few rounds.
 */
public final class RaceGenerator {
  private static final int MAX_CARS = 6;
  private static final int MAX_ROUNDS = 25;
  private static final String SKIPPED = " \t0Qx,:/";

  private final List<String> rows;
  private final Random random;
  private final StringBuilder input = new StringBuilder();

  private record Car(int x, int y, int dx, int dy) {
    Car after(int key) {
      int newDx = dx + (key - 1) % 3 - 1;
      int newDy = dy + (key - 1) / 3 - 1;
      return new Car(x + newDx, y + newDy, newDx, newDy);
    }
  }

  private RaceGenerator(List<String> rows, long seed) {
    this.rows = rows;
    // Random alone starts alike for seeds that are close.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  public static void main(String[] args) throws IOException {
    RaceGenerator generator =
        new RaceGenerator(Files.readAllLines(Path.of("pista.txt")), Long.parseLong(args[0]));
    int cars = args.length > 1 ? Integer.parseInt(args[1]) : 1 + generator.random.nextInt(MAX_CARS);
    System.out.print(generator.race(cars));
  }

  private String race(int count) {
    Car start = start();
    input.append(count).append(' ').append(start.x()).append(' ').append(start.y()).append('\n');
    List<Car> cars = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      input.append((char) ('A' + random.nextInt(26)));
      cars.add(start);
    }
    input.append('\n');
    for (int rounds = 1 + random.nextInt(MAX_ROUNDS); rounds > 0 && !cars.isEmpty(); rounds--) {
      cars = round(cars);
    }
    // Spare moves show a program that goes on after the race is over.
    input.append("5".repeat(random.nextInt(2 * count + 1)));
    return input.append(oneIn(4) ? "" : "q\n").toString();
  }

  /** Usually a cell of the road; now and then any cell, or one just off the grid. */
  private Car start() {
    boolean anywhere = oneIn(10);
    Car car;
    do {
      int x = random.nextInt(rows.get(0).length() + 2) - 1;
      car = new Car(x, random.nextInt(rows.size() + 2) - 1, 0, 0);
    } while (!anywhere && crashes(car));
    return car;
  }

  /** Writes a key for each car, and returns those that land on the road. */
  private List<Car> round(List<Car> cars) {
    List<Car> racing = new ArrayList<>();
    for (Car car : cars) {
      int key = 1 + random.nextInt(9);
      for (int tries = oneIn(8) ? 0 : 20; tries > 0 && crashes(car.after(key)); tries--) {
        key = 1 + random.nextInt(9);
      }
      input.append(key);
      if (oneIn(12)) {
        input.append(SKIPPED.charAt(random.nextInt(SKIPPED.length())));
      }
      if (!crashes(car.after(key))) {
        racing.add(car.after(key));
      }
    }
    input.append('\n');
    return racing;
  }

  private boolean crashes(Car car) {
    int row = rows.size() - 1 - car.y();
    return row < 0
        || row >= rows.size()
        || car.x() < 0
        || car.x() >= rows.get(row).length()
        || rows.get(row).charAt(car.x()) == '#';
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }
}
