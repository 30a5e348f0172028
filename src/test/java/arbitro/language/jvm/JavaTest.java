package arbitro.language.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Executable;
import arbitro.language.Trial;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Verdict;
import arbitro.sandbox.Outcome;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

class JavaTest {
  private static final String STRESS =
      """
      package my.course;

      import java.util.*;

      public class Esercizio {
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        static void fail() { List.of().get(3); }
        public static void main(String... args) {
          Scanner in = new Scanner(System.in);
          switch (in.next()) {
            case "locale" -> System.out.printf("%.1f %s", in.nextDouble(), "perché i".toUpperCase());
            case "deep" -> System.out.print(depth(in.nextInt()));
            case "array" -> System.out.print(new byte[in.nextInt() << 20].length >> 20);
            default -> fail();
          }
        }
      }
      """;

  private static String printing(String name, String expression) {
    return "class "
        + name
        + " { public static void main(String[] a) { System.out.print("
        + expression
        + "); } }";
  }

  @Test
  void anyClassInAnyFileRunsWhateverTheHost() {
    Trial.Built program =
        Trial.of(
                "-my homework (1).JAVA",
                STRESS.getBytes(Charset.forName("windows-1252")),
                "module-info.java",
                "module m {}")
            .built();
    assertThat(program.output("locale 2.5")).isEqualTo("2.5 PERCHÉ I");
    assertThat(program.output("deep 1000000")).isEqualTo("1000000");
    assertThat(program.output("array 240")).isEqualTo("240");
    assertThat(program.fault("array 300")).startsWith("memory-limit");
    assertThat(program.fault("throw").lines())
        .hasSize(3)
        .first()
        .asString()
        .startsWith("runtime-error: An exception was not caught: ")
        .contains("IndexOutOfBoundsException")
        .endsWith("See -my homework (1).JAVA, line 7.");
  }

  @Test
  void aSmallMemoryLimitIsTheProgramsAlone() {
    Trial.Built program = Trial.of("A.java", STRESS).memory(16).built();
    assertThat(program.output("array 14")).isEqualTo("14");
    assertThat(program.fault("deep -1")).contains("The stack overflowed", "line 6");
  }

  @Test
  void aMainMayBeInANestedOrNonAsciiClass() {
    assertThat(
            Trial.of("x.java", "public class Città { static " + printing("Inner", "1") + " }")
                .output())
        .isEqualTo("1");
  }

  @Test
  void aProvidedDriverReachesAClassThatAnIdePutInAPackage() {
    String student =
        "package lab;\npublic class Sum { static int of() { return 4; } public static void main(String[] a) {} }";
    assertThat(
            Trial.of(
                    "src/lab/Sum.java",
                    student,
                    "test/SumTest.java",
                    "import org.junit.Test; class SumTest {}")
                .provided("Driver.java", printing("Driver", "Sum.of()"))
                .output())
        .isEqualTo("4");
  }

  @Test
  void twoProgramsWithOneClassNameDoNotClash() {
    assertThat(
            Trial.of("a/Main.java", printing("Main", "1"), "b/Main.java", printing("Main", "2"))
                .output())
        .isEqualTo("1");
  }

  @Test
  void nothingOfOneProgramReachesTheNextInTheWarmCompiler() {
    assertThat(
            Trial.of(
                    "A.java",
                    printing("A", "Secret.N"),
                    "Secret.java",
                    "class Secret { static int N = 5; }")
                .output())
        .isEqualTo("5");
    assertThat(Trial.of("me/b b.java", "public " + printing("B", "Secret.N")).errors())
        .startsWith("b b.java:1: error: cannot find symbol")
        .doesNotContain(".arbitro");
  }

  @Test
  void aProgramNeedsAMainUnlessItIsBuiltAgainstProvidedClasses() {
    assertThat(Trial.of("A.java", "class A {}").errors()).contains("no class has a main method");
    FileTree library =
        Trial.of(
                "Lib.java",
                "package api; public class Lib { public static void main(String[] a) {} }")
            .executable()
            .products();
    byte[] compiled = library.get("api/Lib.class").orElseThrow().bytes();
    Trial trial =
        Trial.of("A.java", "class A extends api.Lib {}").provided("api/Lib.class", compiled);
    Executable plugin = trial.executable();
    assertThat(plugin.products().files()).containsOnlyKeys("A.class");
    assertThat(trial.built().fault(""))
        .startsWith("runtime-error")
        .contains("main must be declared");
  }

  @Test
  void thePinnedClockDiffersBetweenRunsAndRepeats() {
    String reading =
        "System.currentTimeMillis() / 1000 + \" \" + ((java.util.function.DoubleSupplier) Math::random).getAsDouble() * 2.5";
    Trial.Built program = Trial.of("A.java", printing("A", reading)).pinned().built();

    assertThat(program.output("", 1))
        .isEqualTo(program.output("", 1))
        .doesNotStartWith(program.output("", 2).substring(0, 10));
  }

  @Test
  void runningOutOfTimeWithAFullHeapIsAMemoryLimit() {
    Trial trial = Trial.of("A.java", printing("A", "1")).memory(64);
    LongFunction<Outcome> stoppedAt =
        mebibytes ->
            new Outcome(
                Outcome.Ending.CPU_LIMIT,
                0,
                Blob.EMPTY,
                Blob.EMPTY,
                FileTree.EMPTY,
                new Outcome.Usage(Duration.ZERO, Duration.ZERO, mebibytes << 20));

    assertThat(trial.executable().fault(trial.run(""), stoppedAt.apply(114)))
        .map(Executable.Fault::verdict)
        .contains(Verdict.MEMORY_LIMIT);
    assertThat(trial.executable().fault(trial.run(""), stoppedAt.apply(81))).isEmpty();
  }
}
