package arbitro.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;

/** A generated exercise, {@code <name>/exercise}, and its class, {@code <name>/class}. */
record Course(Shell shell, String name, Dialect dialect) {
  static Course create(Shell shell, Dialect dialect, int students, int tests) throws IOException {
    Course course = new Course(shell, dialect.suffix + "-" + students + "x" + tests, dialect);
    course.setPoints(30);
    for (int test = 0; test < tests; test++) {
      course.addTest(test);
    }
    for (int student = 0; student < students; student++) {
      course.submit(student, dialect.program(student));
    }
    return course;
  }

  void setPoints(int points) throws IOException {
    shell.write(
        name + "/exercise/exercise.yaml",
        "format: 1\nlimits: {time: 1s}\ngroups:\n  all: {points: " + points + ", visible: true}\n");
  }

  void addTest(int number) throws IOException {
    int[] values = new Random(number).ints(5 + number, -1000, number % 4 == 0 ? 0 : 1000).toArray();
    String stem = name + "/exercise/tests/all/" + number;
    shell.write(
        stem + ".in",
        values.length
            + "\n"
            + Arrays.stream(values).mapToObj(Integer::toString).collect(Collectors.joining(" "))
            + "\n");
    shell.write(
        stem + ".out",
        Arrays.stream(values).sum() + "\n" + Arrays.stream(values).max().orElseThrow() + "\n");
  }

  void submit(int student, String source) throws IOException {
    shell.write(name + "/class/s" + student + "." + dialect.suffix, source);
  }

  /** The command that grades it, with the sandbox on and every report written. */
  String grade() {
    return "exec \"$ARBITRO\" grade %1$s/exercise %1$s/class -o %1$s/reports".formatted(name);
  }

  /** The command that grades it with a plain loop, one student on each core at a time. */
  String loop() throws IOException {
    shell.write(
        name + "/loop.sh",
        """
        d=$(mktemp -d)
        %s
        for t in exercise/tests/all/*.in; do
          if timeout 1 %s <"$t" >"$d/out" && diff -q "$d/out" "${t%%.in}.out" >/dev/null
          then echo "$1,$t,accepted"; else echo "$1,$t,failed"; fi
        done
        rm -r "$d"
        """
            .formatted(dialect.build, dialect.run));
    String python =
        dialect == Dialect.PYTHON
            ? "export PYTHON=$(python3 -c 'import sys; print(sys.executable)'); "
            : "";
    return python + "cd " + name + " && ls class/* | xargs -P$(nproc) -n1 sh loop.sh >loop.csv";
  }

  /** A fast wrong grade is worth nothing: both ways must accept the same number of runs. */
  void requireAgreement() throws IOException {
    long ours = accepted("/reports/exercise/tests.csv");
    if (ours == 0 || ours != accepted("/loop.csv")) {
      throw new IllegalStateException(name + ": Arbitro and the loop disagree");
    }
  }

  private long accepted(String report) throws IOException {
    return shell.read(name + report).lines().filter(line -> line.contains(",accepted")).count();
  }
}
