/** The answer to a guess. */
record Counts(int correct, int misplaced) {
  static final Counts WIN = new Counts(Code.LENGTH, 0);

  /** The statement's rule: a digit that is not correct is misplaced if the secret holds it. */
  static Counts of(Code secret, Code guess) {
    int correct = 0;
    int misplaced = 0;
    for (int place = 0; place < Code.LENGTH; place++) {
      if (guess.at(place) == secret.at(place)) {
        correct++;
      } else if (secret.holds(guess.at(place))) {
        misplaced++;
      }
    }
    return new Counts(correct, misplaced);
  }

  Counts swapped() {
    return new Counts(misplaced, correct);
  }

  @Override
  public String toString() {
    return correct + " " + misplaced;
  }
}
