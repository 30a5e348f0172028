package arbitro.bench;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Kills the judge at random moments, and checks that nothing is lost, changed or left behind. */
record Kills(Shell shell) {
  private static final int STUDENTS = 1000;
  private static final int KILLS = 20;

  /** Each is bounded, and aims only at what the benchmark itself made. */
  private static final List<String> MISCHIEF =
      List.of(
          "for (;;) {}",
          "sleep(5);",
          "for (;;) puts(\"flood\");",
          "for (int i = 0; i < 100000; i++) *(volatile char *) malloc(4096) = 1;",
          "*(volatile int *) 0 = 1;",
          "for (int i = 0; i < 20; i++) if (fork() == 0) { setsid(); sleep(20); _exit(0); }",
          "FILE *f = fopen(\"big\", \"w\"); for (int i = 0; f && i < 5000000; i++) fputs(\"0123456789\", f);",
          "for (int i = 0; i < 1000000; i++) fputs(\"noise on standard error\\n\", stderr);",
          "raise(SIGSTOP);",
          "this does not compile");

  void run() throws IOException, InterruptedException {
    Course course = course();
    // A temporary folder of its own, to see what the judge leaves in it.
    String grade = "export ARBITRO_JAVA_OPTS=-Djava.io.tmpdir=$PWD/tmp; " + course.grade();
    String report = course.name() + "/reports/exercise/grades.csv";
    shell.run("mkdir tmp");
    double calm = shell.run(grade);
    String expected = shell.read(report);
    shell.run("rm -rf cache");
    Random random = new Random(1);
    int killed = 0;
    int survivors = 0;
    while (killed < KILLS) {
      Process judge = shell.start(grade);
      if (judge.waitFor(random.nextInt((int) (calm * 1000 * 2 / KILLS)), TimeUnit.MILLISECONDS)) {
        // It got to the end from the cache, so the remaining kills start afresh.
        shell.run("rm -rf cache");
      } else {
        List<ProcessHandle> children = judge.descendants().toList();
        judge.destroyForcibly().waitFor();
        killed++;
        Thread.sleep(500);
        survivors +=
            (int) children.stream().filter(child -> child.info().command().isPresent()).count();
      }
      require(shell.read(report).equals(expected), "the earlier grades.csv did not survive");
    }
    double resumed = shell.run("rm -r " + course.name() + "/reports/exercise; " + grade);
    require(shell.read(report).equals(expected), "grades.csv differs from the undisturbed run's");
    require(survivors == 0, survivors + " processes outlived the judge");
    shell.run("! ls -A tmp " + course.name() + "/reports | grep -e scratch -e draft");
    System.out.printf(
        "Undisturbed: %.0f s. After %d kills the last run took %.0f s and gave the same grades.csv, with no process or scratch folder left.%n",
        calm, killed, resumed);
  }

  private Course course() throws IOException, InterruptedException {
    Course course = Course.create(shell, Dialect.C, 0, 4);
    shell.write(
        course.name() + "/exercise/exercise.yaml",
        "format: 1\nlimits: {time: 300ms, memory: 64MiB, output: 1MiB}\nmax-timeouts: 1\n");
    for (int student = 0; student < STUDENTS; student++) {
      Dialect dialect = student % 10 == 1 ? Dialect.values()[student / 10 % 4] : Dialect.C;
      String source =
          student % 10 != 0
              ? dialect.program(student)
              : """
          #include <signal.h>
          #include <stdio.h>
          #include <stdlib.h>
          #include <unistd.h>
          int main(void) { printf("%d"); %s }
          """
                  .formatted(student, MISCHIEF.get(student / 10 % MISCHIEF.size()));
      new Course(shell, course.name(), dialect).submit(student, source);
    }
    return course;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }
}
