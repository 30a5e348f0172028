public class Counter {
  private int value;

  public void add(int amount) {
    value += amount;
  }

  public int value() {
    return value;
  }

  public void reset() {
    value = 0;
  }
}
