import java.util.Random;
import java.util.Scanner;

/** Draws ten numbers from 0 to 10, prints them, and counts the one that the user asks for. */
public class VectorCount {
  static final int SIZE = 10;
  static final int HIGHEST = 10;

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

    System.out.println("Quale numero cerchi?");
    int wanted = new Scanner(System.in).nextInt();
    System.out.println("Occorrenze: " + occurrences(numbers, wanted));
  }

  static int occurrences(int[] numbers, int wanted) {
    int count = 0;
    for (int number : numbers) {
      if (number == wanted) {
        count++;
      }
    }
    return count;
  }
}
