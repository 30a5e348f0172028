package arbitro.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Grades 1,000 and 10,000 submissions, and prints the time and the judge's peak memory. */
record Scale(Shell shell) {
  private static final int TESTS = 10;

  void run() throws IOException, InterruptedException {
    double small = grade(1000);
    System.out.printf(
        "Ratio: %.1f (target: at most 11, and under 512 MiB)%n", grade(10_000) / small);
  }

  private double grade(int students) throws IOException, InterruptedException {
    Course course = Course.create(shell, Dialect.C, students, TESTS);
    shell.run("rm -rf cache");
    long start = System.nanoTime();
    Process judge = shell.start(course.grade());
    long peakKib = 0;
    while (!judge.waitFor(50, TimeUnit.MILLISECONDS)) {
      peakKib = Math.max(peakKib, peakKib(judge));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (judge.exitValue() != 0) {
      throw new IOException(shell.read("log"));
    }
    System.out.printf(
        "%d C submissions × %d tests: %.1f s, %d MiB%n", students, TESTS, seconds, peakKib / 1024);
    return seconds;
  }

  private static long peakKib(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }
}
