package arbitro.language.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.language.Trial;
import arbitro.model.JudgeException;
import arbitro.model.Words;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.testing.Tools;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OwnCommandsTest {
  private static final String MAKEFILE = "game: src/a.c\n\tgcc -DN=8 -o game src/a.c\n";
  private static final String SOURCE = "#include <stdio.h>\nint main() { printf(\"%d\", N); }";

  private static ToolchainSpec commands(String build, String run, String... suffixes) {
    Commands commands =
        new Commands(
            Words.split(build),
            Words.split(run),
            List.of(suffixes),
            List.of(),
            Optional.of("read line; echo \"$line\""),
            Optional.of("ask the tutor"));
    return new ToolchainSpec(List.of("-DN=9"), Optional.empty(), List.of(), List.of(), 2, commands);
  }

  @Test
  void aMakefileBuildsAndAStaleBinaryIsIgnored() {
    Tools.require("make");
    byte[] stale = {0x7f, 'E', 'L', 'F', 0, 0};
    assertThat(
            Trial.of(
                    "me/Makefile",
                    "\ufeff" + MAKEFILE.replace("\n", "\r\n"),
                    "me/src/a.c",
                    SOURCE,
                    "me/game",
                    stale)
                .settings(commands("make", "./game"))
                .output())
        .isEqualTo("8");
    assertThat(
            Trial.of("me/src/a.c", SOURCE)
                .provided("Makefile", MAKEFILE)
                .settings(commands("make", ""))
                .output())
        .isEqualTo("8");
    assertThat(
            Trial.of("Makefile", MAKEFILE, "src/a.c", "int main() { x }")
                .settings(commands("make", "./game"))
                .errors())
        .contains("src/a.c:1:");
  }

  @Test
  void aBuildThatMakesAnotherProgramFails() {
    Tools.require("make");
    assertThat(
            Trial.of("Makefile", "all:\n", "a.c", SOURCE)
                .settings(commands("make", "./game"))
                .errors())
        .contains("did not make ./game");
  }

  @Test
  void aFileNameStaysANameEvenInsideAShellCommand() {
    assertThat(
            Trial.of("a'; exit 1; $x.c", SOURCE)
                .settings(commands("sh -c 'gcc {flags} {sources} -o out'", "./out"))
                .output())
        .isEqualTo("9");
  }

  @Test
  void aJvmThatTheExerciseStartsKeepsToTheMemoryLimit() {
    String source =
        "class A { public static void main(String[] a) { System.out.print(new long[1 << 24].length); } }";
    assertThat(
            Trial.of("A.java", source)
                .settings(commands("javac {sources}", "java -ea A"))
                .memory(32)
                .built()
                .fault(""))
        .startsWith("memory-limit");
  }

  @Test
  void aDeclaredLanguageRunsWithItsTimeFactor() {
    ToolchainSpec shell = commands("sh -n {main}", "sh {main}", ".sh");
    Trial trial = Trial.of("me/z.sh", ". ./lib.sh; echo $n", "me/lib.sh", "n=3").settings(shell);
    assertThat(trial.output()).isEqualTo("3\n");
    assertThat(trial.executable().step(trial.run(""), 0).limits().time())
        .isEqualTo(trial.run("").limits().time().multipliedBy(2));
    assertThat(Trial.of("a.sh", "if").settings(shell).errors()).contains("a.sh");
  }

  @Test
  void aMissingToolIsTheJudgesFault() {
    assertThatThrownBy(
            () ->
                Trial.of("a.sh", "")
                    .settings(commands("", "no-such-shell {main}", ".sh"))
                    .executable())
        .isInstanceOf(JudgeException.class)
        .hasMessageContainingAll("no-such-shell", "ask the tutor");
  }

  @Test
  void soIsOneThatAShellStarts() {
    Trial building =
        Trial.of("a.c", SOURCE).settings(commands("sh -c 'no-such-cc {sources}'", "./a.out"));
    assertThatThrownBy(building::errors)
        .isInstanceOf(JudgeException.class)
        .hasMessageContainingAll("needs no-such-cc", "ask the tutor");

    Trial.Built running =
        Trial.of("a.sh", "")
            .settings(commands("", "sh -c 'exec no-such-vm {main}'", ".sh"))
            .built();
    assertThatThrownBy(() -> running.fault(""))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("needs no-such-vm");
  }

  @Test
  void aMakefileLacksAToolOnlyWhenThatIsACompilerOrTheExercisesChoice() {
    Tools.require("make");
    ToolchainSpec make = commands("make", "./game");
    String recipe = "all:\n\tno-such-tool a.c\n";

    assertThat(Trial.of("b.c", SOURCE, "Makefile", recipe).settings(make).errors())
        .contains("no-such-tool");
    assertThatThrownBy(Trial.of("a.c", SOURCE).provided("Makefile", recipe).settings(make)::errors)
        .isInstanceOf(JudgeException.class);
    assertThatThrownBy(
            Trial.of("a.c", SOURCE, "Makefile", "all:\n\tgcc-999 a.c\n").settings(make)::errors)
        .isInstanceOf(JudgeException.class);
    assertThat(
            Trial.of("a.c", SOURCE, "Makefile", "all:\n\t@echo 'sh: 1: gcc: not found'; false\n")
                .settings(make)
                .errors())
        .contains("not found");
  }

  @Test
  void aCompilerThatTheMachineKillsIsNoCompileError() {
    Tools.require("make");
    Trial killed =
        Trial.of(
                "Makefile",
                "all:\n\t@echo 'gcc: fatal error: Killed signal terminated program cc1'; false\n",
                "a.c",
                SOURCE)
            .settings(commands("make", "./game"));

    assertThatThrownBy(killed::errors).isInstanceOf(JudgeException.class);
  }
}
