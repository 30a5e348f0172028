import java.util.Scanner;

/** Plays a test's operations on the student's counter. */
public class Main {
  public static void main(String[] args) {
    Counter counter = new Counter();
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      switch (in.next()) {
        case "add" -> counter.add(in.nextInt());
        case "reset" -> counter.reset();
        default -> System.out.println(counter.value());
      }
    }
  }
}
