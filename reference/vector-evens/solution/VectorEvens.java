import java.util.Scanner;

/** Stores the integers from 1 to N in an array, if they fit, and prints the even ones. */
public class VectorEvens {
  static final int CAPACITY = 100;

  public static void main(String[] args) {
    int[] numbers = new int[CAPACITY];

    System.out.println("Quanti numeri?");
    int count = new Scanner(System.in).nextInt();
    if (count > CAPACITY) {
      System.out.println("Troppi: il vettore ne contiene al massimo " + CAPACITY);
      return;
    }

    for (int i = 0; i < count; i++) {
      numbers[i] = i + 1;
    }

    System.out.print("Numeri pari:");
    for (int i = 0; i < count; i++) {
      if (numbers[i] % 2 == 0) {
        System.out.print(" " + numbers[i]);
      }
    }
    System.out.println();
  }
}
