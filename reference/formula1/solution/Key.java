/** A key of the numeric keypad, as the change that it makes to a car's velocity. */
record Key(int dx, int dy) {
  /** The keypad has three rows of three keys, with 1 at the bottom left and 5 in the middle. */
  static Key of(int digit) {
    int index = digit - '1';
    return new Key(index % 3 - 1, index / 3 - 1);
  }
}
