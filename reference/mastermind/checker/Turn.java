/** A guess and the counts that the program gave for it; {@code number} counts from 1. */
record Turn(int number, Code guess, Counts counts) {
  boolean fits(Code secret) {
    return Counts.of(secret, guess).equals(counts);
  }
}
