import java.util.Scanner;

/** Reads N numbers into an array, if they fit, and prints their sum. */
public class VectorSum {
  static final int CAPACITY = 100;

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int[] numbers = new int[CAPACITY];

    System.out.println("Quanti numeri?");
    int count = keyboard.nextInt();
    if (count > CAPACITY) {
      System.out.println("Troppi: il vettore ne contiene al massimo " + CAPACITY);
      return;
    }

    for (int i = 0; i < count; i++) {
      numbers[i] = keyboard.nextInt();
    }
    System.out.println("Somma: " + sum(numbers, count));
  }

  /** The sum of the first {@code count} numbers. */
  static int sum(int[] numbers, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += numbers[i];
    }
    return sum;
  }
}
