package arbitro.bench;

/**
 * One exercise in four languages: read N numbers, print their sum and their maximum. In a template
 * the first number makes each program distinct, and the second is where the maximum starts.
 */
enum Dialect {
  C(
      "C",
      "c",
      "gcc -std=gnu17 \"$1\" -o \"$d/a\" -lm",
      "\"$d/a\"",
      """
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
        int n;
        if (scanf("%%d", &n) != 1) return %d;
        long *v = malloc(n * sizeof *v), sum = 0, max = %d;
        for (int i = 0; i < n; i++) scanf("%%ld", &v[i]);
        for (int i = 0; i < n; i++) { sum += v[i]; if (v[i] > max) max = v[i]; }
        printf("%%ld\\n%%ld\\n", sum, max);
        free(v);
        return 0;
      }
      """),
  CPP(
      "C++",
      "cpp",
      "g++ -std=gnu++17 \"$1\" -o \"$d/a\"",
      "\"$d/a\"",
      """
      #include <iostream>
      using namespace std;
      int main() {
        int n;
        if (!(cin >> n)) return %d;
        long sum = 0, max = %d;
        for (long v; n-- > 0 && cin >> v;) { sum += v; if (v > max) max = v; }
        cout << sum << endl << max << endl;
      }
      """),
  JAVA(
      "Java",
      "java",
      "javac -d \"$d\" \"$1\"",
      "java -cp \"$d\" Main",
      """
      import java.util.Scanner;
      class Main {
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          if (!in.hasNextInt()) System.exit(%d);
          long sum = 0, max = %d;
          for (int n = in.nextInt(); n > 0; n--) {
            long v = in.nextLong();
            sum += v;
            max = Math.max(max, v);
          }
          System.out.println(sum);
          System.out.println(max);
        }
      }
      """),
  // A version manager's shim would slow the loop, so it is given the interpreter itself.
  PYTHON(
      "Python",
      "py",
      "true",
      "\"$PYTHON\" \"$1\"",
      """
      if int(input()) < 0:
          raise SystemExit(%d)
      values = [int(word) for word in input().split()]
      print(sum(values))
      print(max(values + [%d]))
      """);

  final String title;
  final String suffix;
  final String build;
  final String run;
  private final String template;

  Dialect(String title, String suffix, String build, String run, String template) {
    this.title = title;
    this.suffix = suffix;
    this.build = build;
    this.run = run;
    this.template = template;
  }

  /** Every fifth program is wrong when all the numbers are negative. */
  String program(int number) {
    return template.formatted(number + 1, number % 5 == 4 ? 0 : -1_000_000);
  }
}
