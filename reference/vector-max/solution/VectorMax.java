import java.util.Random;

/** Draws ten numbers from 0 to 100, prints them, and prints the largest. */
public class VectorMax {
  static final int SIZE = 10;
  static final int HIGHEST = 100;

  public static void main(String[] args) {
    Random random = new Random();
    int[] numbers = new int[SIZE];
    for (int i = 0; i < SIZE; i++) {
      numbers[i] = random.nextInt(HIGHEST + 1);
    }

    System.out.print("Numeri:");
    for (int number : numbers) {
      System.out.print(" " + number);
    }
    System.out.println();
    System.out.println("Massimo: " + largest(numbers));
  }

  static int largest(int[] numbers) {
    int largest = numbers[0];
    for (int number : numbers) {
      if (number > largest) {
        largest = number;
      }
    }
    return largest;
  }
}
