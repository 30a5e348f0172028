package arbitro.testing;

import java.nio.file.Path;
import java.util.List;

/** A small course for end-to-end tests: read two numbers, print their sum. */
public final class Sums {
  public static final String RIGHT = program("printf(\"%d\\n\", a + b);");

  private Sums() {}

  /** A C program that reads {@code a} and {@code b}, then does this. */
  public static String program(String statements) {
    return """
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {
          int a, b;
          scanf("%%d %%d", &a, &b);
          %s
          return 0;
        }
        """
        .formatted(statements);
  }

  /** The exercise {@code sum} with these settings, a reference, and small and large tests. */
  public static Cli exercise(Path folder, String settings) {
    return Cli.in(folder)
        .write("sum/exercise.yaml", "format: 1\n" + settings)
        .write("sum/solution/sum.c", RIGHT)
        .write("sum/tests/small/1.in", "1 2\n")
        .write("sum/tests/small/2.in", "3 4\n")
        .write("sum/tests/large/1.in", "1000 2345\n");
  }

  /** One column of a report on {@code sum}, for one student. */
  public static List<String> column(Cli cli, String report, String student, String column) {
    return cli.csv("reports/sum/" + report).stream()
        .filter(row -> row.get("student").equals(student))
        .map(row -> row.get(column))
        .toList();
  }
}
