package arbitro.language.python;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Trial;
import arbitro.testing.Tools;
import java.nio.charset.Charset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PythonTest {
  @BeforeAll
  static void needsPython() {
    Tools.require("python3");
  }

  @Test
  void anOrdinaryProgramRuns() {
    String source =
        """
        # -*- coding: cp1252 -*-
        import sys
        def depth(n):
            return 0 if n == 0 else 1 + depth(n - 1)
        if __name__ == "__main__":
            print("perché", depth(20000), sys.argv[1:], hash("a") == hash("a"), sys.flags.hash_randomization)
            exit()
        """;
    assertThat(
            Trial.of(
                    "-my prog.PY",
                    source.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252")))
                .output())
        .isEqualTo("perché 20000 [] True 0\n");
  }

  @Test
  void aSyntaxErrorFailsTheBuildOnlyInAFileThatIsUsed() {
    assertThat(Trial.of("a.py", "import b\nprint(1)", "b.py", "x = 1\nprint 'old'\n").errors())
        .startsWith("b.py:2: SyntaxError");
    assertThat(Trial.of("main.py", "print(1)", "old.py", "print 'old'\n").output())
        .isEqualTo("1\n");
  }

  @Test
  void theMainIsTheFileThatNoneImports() {
    Trial trial =
        Trial.of(
            "me/a.py",
            "N = 2\nif __name__ == '__main__':\n  print('trial')",
            "me/z.py",
            "from a import N\nfrom lib import b\nprint(N + b.N)",
            "me/lib/b.py",
            "N = 1");
    assertThat(trial.output()).isEqualTo("3\n");
    assertThat(trial.source().flags()).isEmpty();
  }

  @Test
  void aSecondScriptDoesNotHideItsNeighbours() {
    assertThat(
            Trial.of(
                    "main.py",
                    "from lib import b",
                    "lib/b.py",
                    "print(1)",
                    "lib/demo.py",
                    "print(2)")
                .output())
        .isEqualTo("1\n");
  }

  @Test
  void aProvidedDriverFindsTheStudentsModule() {
    assertThat(
            Trial.of("me/Solution.PY", "def f(): return 6")
                .provided("driver.py", "import solution\nprint(solution.f())")
                .output())
        .isEqualTo("6\n");
    assertThat(
            Trial.of("me/shapes/square.py", "N = 4")
                .provided("driver.py", "from shapes.square import N\nprint(N)")
                .output())
        .isEqualTo("4\n");
    assertThat(Trial.of("a.py", "print(1)").provided("helpers.py", "N = 1\ndef f(): pass").output())
        .isEqualTo("1\n");
  }

  @Test
  void exceptionsShowTheStudentsFrames() {
    String source =
        """
        import json
        def loop(): loop()
        def parse(text): return json.loads(text)
        word = input()
        if word == "loop": loop()
        if word == "memory": bytearray(1 << 60)
        parse(word)
        """;
    Trial.Built program = Trial.of("a.py", source).memory(32).built();
    assertThat(program.fault("x").lines())
        .hasSize(3)
        .first()
        .asString()
        .contains("JSONDecodeError")
        .endsWith("See a.py, line 3.");
    assertThat(program.fault("loop")).contains("The stack overflowed", "line 2");
    assertThat(program.fault("memory")).startsWith("memory-limit");
  }

  @Test
  void thePinnedClockAlsoSeedsRandom() {
    Trial.Built program =
        Trial.of(
                "a.py",
                "import os, random, time\nprint(random.random(), random.Random().random(), time.time(), os.getpid())")
            .pinned()
            .built();
    String first = program.output("", 1);
    assertThat(program.output("another input, so that it runs again", 1)).isEqualTo(first);
    assertThat(program.output("", 2).split(" ")).doesNotContain(first.split(" "));
  }
}
