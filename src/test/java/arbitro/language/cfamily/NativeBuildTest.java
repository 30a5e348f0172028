package arbitro.language.cfamily;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Executable;
import arbitro.language.Trial;
import arbitro.language.support.Builds;
import arbitro.language.support.Project;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NativeBuildTest {
  private static final String STRICT = "-Wall -Wextra -Werror -ansi -pedantic";

  private static String printing(String expression) {
    return "#include <stdio.h>\nint f(void);\nint main(void) { printf(\"%d\", "
        + expression
        + "); return 0; }\n";
  }

  @Test
  void anOrdinaryProgramNeedsNoFlags() {
    String source =
        """
        #include <math.h>
        #include <stdio.h>
        int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        main() {
          double x;
          int unused;
          scanf("%lf", &x);
          fprintf(stderr, "debugging");
          printf("%.1f %d %d perché", sqrt(x), depth(1000000), atoi("7"));
          return 0;
        }
        """;
    assertThat(
            Trial.of("a.c", source.getBytes(StandardCharsets.UTF_16))
                .built()
                .output("6.25\nleft unread\n"))
        .isEqualTo("2.5 1000000 7 perché");
  }

  @Test
  void whatGccOnlyWarnsOfCostsNothing() {
    String source =
        """
        #include <cstdio>
        #define D "d"
        struct Sum {
          int value;
          int set(int n) { value = n; }
        };
        bool show(int n) { printf("%"D, n); }
        int main() {
          register long wide = 7;
          Sum from = {wide}, to = {0};
          to.set(from.value);
          if (0 < to.value < 9) show(to.value);
        }
        """;
    assertThat(Trial.of("a.cpp", source).output()).isEqualTo("7");
  }

  @Test
  void eachCompilerIsToldInItsOwnWordsNotToTrapAMissingReturn() {
    Tool tool = Compiler.find(Dialect.CPP, Trial.STEPS, SearchPath.ofUser()).tool();
    assertThat(Stream.of("g++ (Debian 12.2.0-14) 12.2.0", "g++ (GCC) 13.3.0", "clang version 17"))
        .map(version -> Lenience.whenRunning(new Compiler(Dialect.CPP, tool, version, List.of())))
        .containsExactly(
            List.of(), List.of("-fno-unreachable-traps"), List.of("-fno-strict-return"));
  }

  @Test
  void oddNamesAndSubFoldersBuild() {
    assertThat(
            Trial.of(
                    "-o x.c",
                    "#include \"n.h\"\n" + printing("f() + N"),
                    "@é (1).C",
                    "int f(void) { return 1; }",
                    "include/n.h",
                    "#define N 2\n")
                .output())
        .isEqualTo("3");
  }

  @Test
  void dataFilesAreInTheWorkingFolderWithoutTheWrapper() {
    Executable program =
        Trial.of("me/src/a.c", printing("1"), "me/data.txt", "x", "me/a.o", "x")
            .provided("track.txt", "y")
            .executable();
    assertThat(program.step(Trial.of().run(""), 0).program().files())
        .containsOnlyKeys("data.txt", "track.txt", Compiler.PROGRAM);
  }

  @Test
  void theExercisesFlagsActAsWithPlainGcc() {
    assertThat(
            Trial.of("a.c", printing("1"))
                .flags(STRICT)
                .habits(BuildSpec.Habit.values())
                .pinned()
                .output())
        .isEqualTo("1");
    assertThat(Trial.of("a.c", "// no\n" + printing("1")).flags(STRICT).errors())
        .contains("a.c:1:1: error");
    assertThat(Trial.of("a.c", "int main(void) { int x; return x; }\n").flags(STRICT).errors())
        .contains("uninitialized");
  }

  @Test
  void aVariableThatWasNeverSetIsWrongInTheSameWayEachTime() {
    assertThat(
            Trial.of("a.c", "#include <stdio.h>\nint main() { int sum; printf(\"%x\", sum); }")
                .output())
        .isIn("fefefefe", "aaaaaaaa");
  }

  @Test
  void aProvidedMainBeatsTheStudentsOwn() {
    String student = "int f(void) { return 7; }\nint main(void) { return 1; }\n";
    assertThat(
            Trial.of("me/a.c", student)
                .provided("driver.c", printing("f()"))
                .flags(STRICT)
                .output())
        .isEqualTo("7");
    assertThat(
            Trial.of("me/A.c", student)
                .provided("driver.c", "#include \"a.c\"\n" + printing("f()"))
                .output())
        .isEqualTo("7");
  }

  @Test
  void aProvidedHeaderMayBeIncludedLikeALibrarys() {
    assertThat(
            Trial.of("a.c", "#include <course.h>\n" + printing("N"))
                .provided("course.h", "#define N 4")
                .output())
        .isEqualTo("4");
  }

  @Test
  void aLosingMainIsAnotherProgramOrAModule() {
    String withF = "int f(void) { return 5; }\n";
    assertThat(Trial.of("ex1.c", printing("f()") + withF, "ex2.c", printing("2") + withF).output())
        .isEqualTo("5");
    assertThat(Trial.of("main.c", printing("f()"), "list.c", printing("2") + withF).output())
        .isEqualTo("5");
    assertThat(
            Trial.of(
                    "main.c",
                    printing("f()"),
                    "f.c",
                    withF,
                    "old/main.c",
                    printing("2"),
                    "old/f.c",
                    withF)
                .output())
        .isEqualTo("5");
    ToolchainSpec named =
        new ToolchainSpec(List.of(), Optional.of("ex2.c"), List.of(), List.of(), 1, Commands.NONE);
    assertThat(
            Trial.of("main.c", printing("1"), "ex2.c", printing("2"))
                .provided("library.c", printing("3"))
                .settings(named)
                .output())
        .isEqualTo("2");
  }

  @Test
  void messagesAreTheFirstErrorsUnderTheStudentsNames() {
    String errors =
        Trial.of("me/my file.c", "int main() {\n  g();\n" + "  x = ;\n".repeat(500) + "}\n")
            .errors();
    assertThat(errors)
        .contains("my file.c:3:")
        .doesNotContain("warning", "/tmp")
        .hasSizeLessThan(2000);
    assertThat(Trial.of("a.c", printing("f()")).errors())
        .contains("undefined reference to `f'")
        .doesNotContain("/tmp", "/usr", "collect2");
    assertThat(Trial.of("a.c", "int x;").errors()).contains("no source file has a main function");
  }

  @Test
  void aPrecompiledHeaderNeverSuppliesAMissingInclude() {
    for (int i = 0; i < 3; i++) {
      assertThat(
              Trial.of("a.cpp", "#include <iostream>\nint main() { std::cout << " + i + "; }")
                  .output())
          .isEqualTo("" + i);
    }
    assertThat(
            Trial.of("a.cpp", "#include <iostream>\nstd::map<int, int> m;\nint main() {}").errors())
        .contains("a.cpp:2:");
    assertThat(Trial.of("a.cpp", "int main() { std::cout << 1; }\n#include <iostream>\n").errors())
        .contains("a.cpp:1:");
  }

  @Test
  void aBuildThatPassesItsLimitsSaysSo() {
    Outcome stopped =
        new Outcome(
            Outcome.Ending.CPU_LIMIT,
            0,
            Blob.EMPTY,
            Blob.EMPTY,
            FileTree.EMPTY,
            Outcome.Usage.NONE);
    Project empty =
        new Project(
            FileTree.EMPTY,
            FileTree.EMPTY,
            FileTree.EMPTY,
            Optional.empty(),
            List.of(),
            BuildSpec.PLAIN,
            ToolchainSpec.DEFAULT);
    assertThat(Builds.failure(stopped, empty, GccMessages::firstErrors).messages())
        .isEqualTo("The build was stopped: it took more than its time limit of 30s.");
  }
}
