package arbitro.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times Arbitro and a shell loop in turn, and prints medians and their ratios. */
record Speed(Shell shell, int rounds) {
  private static final Pattern UNCACHED = Pattern.compile("(\\d+) builds and runs");

  private interface Timed {
    double seconds(int round) throws IOException, InterruptedException;
  }

  void run() throws IOException, InterruptedException {
    System.out.println("| Work | Arbitro | Baseline | Ratio | Target |\n|---|---|---|---|---|");
    Course c = Course.create(shell, Dialect.C, 100, 50);
    double loop = uncached(c, "100 programs × 50 tests", 0.75);
    regrades(c, loop);
    uncached(Course.create(shell, Dialect.CPP, 100, 20), "100 programs × 20 tests", 0.4);
    uncached(Course.create(shell, Dialect.JAVA, 50, 20), "50 programs × 20 tests", 0.7);
    uncached(Course.create(shell, Dialect.PYTHON, 50, 20), "50 programs × 20 tests", 1.0);
    check();
  }

  /** Each round starts with no results, but with the runner and headers of the round before. */
  private double uncached(Course course, String size, double target)
      throws IOException, InterruptedException {
    double first = shell.run("rm -rf cache; " + course.grade());
    double[] medians =
        inTurn(
            rounds,
            round -> {
              shell.run("rm -rf cache/steps");
              return shell.run(course.grade());
            },
            round -> shell.run(course.loop()));
    course.requireAgreement();
    row(
        course.dialect().title + ", " + size + ", no cached results",
        medians[0],
        medians[1],
        "≤ " + target);
    row("…the first time, with an empty cache folder", first, medians[1], "");
    return medians[1];
  }

  private void regrades(Course course, double loop) throws IOException, InterruptedException {
    double[] medians =
        inTurn(
            2 * rounds + 1,
            round -> shell.run(course.grade()),
            round -> {
              course.setPoints(round + 1);
              return shell.run(course.grade());
            });
    row("…again, unchanged", medians[0], loop, "≤ 0.15");
    row("…with points changed: " + executed() + " runs", medians[1], loop, "≤ 0.15");
    course.addTest(50);
    double added = shell.run(course.grade());
    row("…with a test added: " + executed() + " runs", added, loop, "100 runs");
    course.submit(0, course.dialect().program(1000));
    double changed = shell.run(course.grade());
    row("…with a submission changed: " + executed() + " builds and runs", changed, loop, "1 + 51");
  }

  void check() throws IOException, InterruptedException {
    Course course = Course.create(shell, Dialect.C, 1, 20);
    double[] medians =
        inTurn(
            6 * rounds + 1,
            round -> {
              course.submit(0, course.dialect().program(2000 + 5 * round));
              return shell.run(
                  "exec \"$ARBITRO\" check %1$s/exercise %1$s/class/s0.c".formatted(course.name()));
            },
            round -> shell.run("exec java -version"));
    row(
        "`check` of an edited C file on 20 tests, against `java -version`",
        medians[0],
        medians[1],
        "≤ 12");
  }

  private String executed() throws IOException {
    Matcher count = UNCACHED.matcher(shell.read("log"));
    return count.find() ? count.group(1) : "?";
  }

  private static double[] inTurn(int times, Timed first, Timed second)
      throws IOException, InterruptedException {
    double[][] seconds = new double[2][times];
    for (int round = 0; round < times; round++) {
      seconds[0][round] = first.seconds(round);
      seconds[1][round] = second.seconds(round);
    }
    return Arrays.stream(seconds)
        .mapToDouble(all -> Arrays.stream(all).sorted().toArray()[times / 2])
        .toArray();
  }

  private static void row(String work, double ours, double baseline, String target) {
    System.out.printf(
        "| %s | %.2f s | %.3g s | %.2f | %s |%n", work, ours, baseline, ours / baseline, target);
  }
}
