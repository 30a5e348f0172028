import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays the race. With the argument {@code optional} it follows the variant of that name. */
public final class Formula1 {
  private final Track track;
  private final Keyboard keyboard;
  private final boolean checksPath;

  /** The cars still racing, in the order in which they were read. */
  private final List<Car> cars = new ArrayList<>();

  private Formula1(Track track, Keyboard keyboard, boolean checksPath) {
    this.track = track;
    this.keyboard = keyboard;
    this.checksPath = checksPath;
  }

  public static void main(String[] args) throws IOException {
    Track track = new Track(Files.readAllLines(Path.of("pista.txt")));
    Formula1 race =
        new Formula1(track, new Keyboard(System.in), List.of(args).contains("optional"));
    race.lineUp();
    do {
      System.out.print(track.frame(race.cars));
    } while (race.playRound());
  }

  private void lineUp() throws IOException {
    int count = keyboard.number();
    int x = keyboard.number();
    int y = keyboard.number();
    for (int i = 0; i < count; i++) {
      cars.add(new Car(keyboard.letter(), x, y));
    }
    if (track.fateAt(x, y) == Fate.CRASHED) {
      cars.clear();
    }
  }

  /** Moves each car once, and says whether the race goes on. */
  private boolean playRound() throws IOException {
    boolean won = false;
    for (Car car : List.copyOf(cars)) {
      Optional<Key> key = keyboard.move();
      if (key.isEmpty()) {
        return false;
      }
      car.accelerate(key.get());
      Fate fate = checksPath ? car.fateAlongPath(track) : car.fateOnLanding(track);
      car.advance();
      if (fate == Fate.CRASHED) {
        cars.remove(car);
      } else if (fate == Fate.WON) {
        won = true;
      }
    }
    return !won && !cars.isEmpty();
  }
}
