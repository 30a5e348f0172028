/** A car: its letter, where it is and how fast it goes. */
final class Car {
  private final char letter;
  private int x;
  private int y;
  private int dx;
  private int dy;

  Car(char letter, int x, int y) {
    this.letter = letter;
    this.x = x;
    this.y = y;
  }

  char letter() {
    return letter;
  }

  int x() {
    return x;
  }

  int y() {
    return y;
  }

  void accelerate(Key key) {
    dx += key.dx();
    dy += key.dy();
  }

  void advance() {
    x += dx;
    y += dy;
  }

  /** The variant normal: only the cell where the car is about to land counts. */
  Fate fateOnLanding(Track track) {
    return track.fateAt(x + dx, y + dy);
  }

  /** The variant optional: the first cell on the way that is not free decides. */
  Fate fateAlongPath(Track track) {
    int steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (int i = 1; i < steps; i++) {
      // Like C, Java rounds a quotient towards zero.
      Fate fate = track.fateAt(x + i * dx / steps, y + i * dy / steps);
      if (fate != Fate.RACING) {
        return fate;
      }
    }
    return fateOnLanding(track);
  }
}
