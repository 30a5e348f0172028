package arbitro.sandbox;

/** A program whose outcome was known without running it. */
record NeverStarted(Outcome outcome) implements Running {
  @Override
  public Event next() {
    return new Ended(outcome);
  }

  @Override
  public void send(byte[] bytes) {}

  @Override
  public void closeInput() {}

  @Override
  public void stop() {}

  @Override
  public void close() {}
}
