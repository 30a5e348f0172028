package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenExerciseTest {
  @TempDir Path folder;

  /** In the table, {@code ~} stands for a new line. Line 1 is {@code format: 1}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      titel: x | 2 | unknown key "titel". Did you mean "title"?
      groups:~  a:~    pionts: 1 | 4 | Did you mean "points"?
      limits: {time-limit: 1s} | 2 | Did you mean "time"?
      Compare: lines | 2 | Did you mean "compare"?
      title: a~title: b | 3 | already given at exercise.yaml:2
      groups:~\ta: {} | 3 | Indent with spaces, not tabs
      args: [a~title: b | 3 | not valid YAML
      title: "a\\d" | 2 | single quotes
      title: *x | 2 | repeats no earlier &anchor
      title: a~---~title: b | 4 | a second YAML document
      title: [a] | 2 | "title" must be text, not a list
      title: | 2 | it has no value
      visible: maybe | 2 | must be true or false, not "maybe"
      compare: token | 2 | Did you mean "tokens"?
      compare: checker | 2 | needs a program in checker
      compare: {interactive: true} | 2 | add "mode: checker"
      limits: {memory: 256} | 2 | a size with its unit
      limits: {time: 0s} | 2 | a time from 1ms to 1h
      exit-code: 256 | 2 | from 0 to 255
      args: a 'b | 2 | never closed
      env: {A=B: c} | 2 | cannot be a name here
      output-files: [../x] | 2 | a path inside the working folder
      provided: ../other | 2 | a path inside the exercise
      provided: soluton | 2 | Did you mean "solution"?
      languages: [jvaa] | 2 | unknown language "jvaa". Did you mean "java"?
      toolchains: {ruby: {run: ruby}} | 2 | needs "suffixes" and "run"
      groups: {b: {rules: {r: {forbid: goto}}}} | 2 | omits the folder tests/a
      groups:~  a:~  b: {points: 1} | 4 | the group "b" has no tests
      groups: {a: {points: -1}} | 2 | from 0 to
      groups: {a: {points: 2,5}} | 2 | write decimals with a point
      groups: {a: {needs: [z]}} | 2 | "needs" cannot be "z"
      groups:~  a: {needs: b}~  b: {needs: a} | 4 | a needs b needs a
      groups: {a: {generate: 3}} | 2 | needs a program in generator
      groups: {a: {junit: T}} | 2 | there is no T.java
      groups: {a: {rules: {r: {hint: x}}}} | 2 | either "require" or "forbid"
      groups: {a: {rules: {r: {require: {in: code}}}}} | 2 | looks for nothing
      groups: {a: {rules: {1: {forbid: x}}}} | 2 | already a test named a/1
      languages: [c, java]~groups: {a: {languages: c}} | 2 | no group applies to java
      compiler-hints: [{match: '(', hint: x}] | 2 | not a regular expression
      late: {deadline: 2027-01-15 23:59, per-day: 1} | 2 | no time zone
      late: {deadline: 01/02/2027 23:59, per-day: 1} | 2 | written like 2027-01-15 23:59
      late: {deadline: 2027-01-15 23:59, zone: Europe/Roma, per-day: 1} | 2 | such as Europe/Rome
      late: {deadline: 2027-03-28 02:30, zone: Europe/Rome, per-day: 1} | 2 | clocks change
      late: {deadline: 2027-01-15T23:59Z, grace: 15, per-day: 1} | 2 | a time with its unit
      """)
  void aFaultNamesItsLineAndMend(String yaml, int line, String message) {
    assertThat(Draft.own(folder, yaml.replace('~', '\n')).error())
        .startsWith("exercise.yaml:" + line + ": ")
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      exercise.yaml | title: x | Start the file with the line "format: 1"
      exercise.yaml | {format: 2, novelty: x} | format 2 is newer than this Arbitro
      exercise.yaml | fromat: 1 | Did you mean "format"?
      tests/a/1.yaml | points: 3 | unknown key "points"
      tests/a/2.out | x | belongs to no test. Add 2.in
      tests/a/2.in.txt | x | Windows may be hiding a .txt
      tests/a/1.files | x | must be a folder
      tests/1.in | x | is in no group
      """)
  void aFaultyFileIsNamed(String file, String content, String message) {
    assertThat(Draft.own(folder, "").with(file, content).error())
        .startsWith(file + ":")
        .contains(message);
  }

  @Test
  void groupsDoNotNest() {
    assertThat(Draft.own(folder, "").with("tests/a/b/1.in", "").error())
        .startsWith("tests/a/b: holds tests");
  }

  @Test
  void withoutAReferenceEveryComparedTestNeedsItsAnswers() {
    Draft draft =
        new Draft(folder)
            .with("exercise.yaml", "format: 1\noutput-files: r.txt")
            .with("tests/a/1.in", "")
            .with("tests/a/2.yaml", "compare: none");

    assertThat(draft.error()).startsWith("tests/a/1.in: the test has no answer. Add 1.out");
    assertThat(draft.with("tests/a/1.out", "").error()).contains("Add 1.expected/r.txt");
    assertThat(draft.with("tests/a/1.expected/r.txt", "").ids()).containsExactly("a/1", "a/2");
  }

  @Test
  void yamlIsBoundedInSizeDepthAndAliases() {
    String doubling =
        IntStream.range(0, 20)
            .mapToObj(i -> "k" + (i + 1) + ": &a" + (i + 1) + " [*a" + i + ", *a" + i + "]\n")
            .collect(Collectors.joining("", "k0: &a0 x\n", ""));

    assertThat(Draft.own(folder, "#".repeat(1 << 20)).error()).contains("larger than 1MiB");
    assertThat(Draft.own(folder, "args: " + "[".repeat(100_000)).error())
        .contains("nested more than 32");
    assertThat(Draft.own(folder, doubling).error()).contains("counting what aliases repeat");
  }
}
