/** What a cell, or a move, does to a car. */
enum Fate {
  RACING,
  CRASHED,
  WON
}
