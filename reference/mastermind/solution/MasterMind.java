import java.util.Random;
import java.util.Scanner;

/** Master Mind: the player guesses a secret of four digits. */
public class MasterMind {
  static final int LENGTH = 4;

  public static void main(String[] args) {
    play(drawSecret(), new Scanner(System.in));
  }

  /** Four random digits, which may repeat. */
  static int[] drawSecret() {
    Random random = new Random();
    int[] secret = new int[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      secret[i] = random.nextInt(10);
    }
    return secret;
  }

  /** Answers guesses until one is the secret. */
  static void play(int[] secret, Scanner keyboard) {
    int attempts = 0;
    int correct;
    do {
      attempts++;
      System.out.println("Tentativo n. " + attempts);
      int[] guess = digitsOf(keyboard.next());
      correct = countCorrect(secret, guess);
      System.out.println(correct + " " + countMisplaced(secret, guess));
    } while (correct < LENGTH);
    System.out.println("Bravo, hai indovinato in " + attempts + " tentativi!");
  }

  /** A guess is read as text, because a number would lose the zero of 0789. */
  static int[] digitsOf(String text) {
    int[] digits = new int[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      digits[i] = text.charAt(i) - '0';
    }
    return digits;
  }

  /** How many guessed digits are in their place. */
  static int countCorrect(int[] secret, int[] guess) {
    int correct = 0;
    for (int i = 0; i < LENGTH; i++) {
      if (guess[i] == secret[i]) {
        correct++;
      }
    }
    return correct;
  }

  /** How many guessed digits are not in their place, but are somewhere in the secret. */
  static int countMisplaced(int[] secret, int[] guess) {
    int misplaced = 0;
    for (int i = 0; i < LENGTH; i++) {
      if (guess[i] != secret[i] && contains(secret, guess[i])) {
        misplaced++;
      }
    }
    return misplaced;
  }

  static boolean contains(int[] digits, int wanted) {
    for (int digit : digits) {
      if (digit == wanted) {
        return true;
      }
    }
    return false;
  }
}
