package arbitro.exercise.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.exercise.Exercises;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Overrides;
import arbitro.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written must load as the same exercise. */
class ExerciseWriterTest {
  @TempDir Path home;

  private Exercise load(String folder) {
    return Exercises.load(home.resolve(folder), Overrides.NONE);
  }

  private Exercise rewritten(Exercise exercise) throws IOException {
    ExerciseWriter.write(exercise).writeTo(home.resolve("copy"));
    return load("copy");
  }

  /** All that a test does, without the names of the folders that it came from. */
  private static List<Object> behaviour(Case test) {
    BuildSpec build = test.build();
    Object criterion =
        test.criterion() instanceof Criterion.Checked checked
            ? List.of(
                checked.checker().files(),
                checked.args(),
                checked.interactive(),
                checked.scoreOutOf())
            : test.criterion().toString();
    return List.of(
        test.visible(),
        test.criterion() instanceof Criterion.SourceRule ? "no run" : test.run(),
        criterion,
        test.answers(),
        test.hint().map(hint -> hint.in(Lang.EN) + hint.in(Lang.IT)),
        build.overlayFor("c"),
        build.overlayFor("java"),
        build.parts().size(),
        build.withProvided(List.of()).withParts(List.of()));
  }

  private static void assertAlike(Exercise copy, Exercise original) {
    assertThat(copy.cases().stream().map(ExerciseWriterTest::behaviour))
        .isEqualTo(original.cases().stream().map(ExerciseWriterTest::behaviour).toList());
    assertThat(copy.groups().stream().map(group -> group.points().rounded()))
        .isEqualTo(original.groups().stream().map(group -> group.points().rounded()).toList());
    assertThat(copy.toolchains()).isEqualTo(original.toolchains());
  }

  private Exercise everySetting() {
    Cli.in(home.resolve("ex"))
        .write(
            "exercise.yaml",
            """
            format: 1
            title: "null"
            limits: {time: 1500ms, output: 1000B}
            env: {A: "007"}
            wrong-format-credit: 0.25
            compare: {mode: tokens, tolerance: 1e-9}
            toolchains:
              c: {flags: -Wall, only: [main.c], time-factor: 1.5}
              ruby: {suffixes: [.rb], run: "ruby {main}", readable: /opt/ruby}
            variants: {plain: {}, fancy: {bonus: 2}}
            flags: {secret-flag: {words: [goto], in: comments}}
            compiler-hints: [{match: 'a\\.b', hint: {en: Yes, it: Sì}}]
            groups:
              closed: {points: 3, gate: true, compare: checker, provided: secret}
              mixed:
                points: 10
                needs: [closed]
                scoring: min
                toolchains: {c: {flags: -O2}}
                habits: [borland, dev-cpp]
                rules: {loops: {require: {constructs: [loop], by-language: {c: for}}, at-least: 2, hint: Loop.}}
            """)
        .write("provided/c/a.h", "a")
        .write("secret/track.h", "hidden")
        .write("part/driver.c", "driver")
        .write("checker/check.py", "hidden")
        .write("generator/make.py", "hidden")
        .write("tests/closed/1.in", "hidden")
        .write("tests/closed/1.out", "hidden")
        .write("tests/mixed/1.in", "hidden")
        .write("tests/mixed/1.out", "hidden")
        .write(
            "tests/mixed/2.yaml",
            """
            {visible: true, verbatim: true, args: ["true", "~", "", "1.0", "a b"], env: {B: x}, exit-code: any, parts: part,
             output-files: [o.txt], compare: exact, sanitize: address, toolchains: {c: {flags: -g, only: []}}, runs: 2, terminal: true}
            """)
        .write("tests/mixed/2.in", "a\r\n")
        .write("tests/mixed/2.files/data.txt", "d")
        .write("tests/mixed/2.expected/o.txt", "o")
        .write("tests/mixed/2.plain.out", "plain")
        .write("tests/mixed/2.fancy.out", "fancy");
    return load("ex");
  }

  @Test
  void everySettingSurvives() throws IOException {
    Exercise original = everySetting();
    Exercise copy = rewritten(original);
    assertAlike(copy, original);
    assertThat(copy.groups().stream().map(Group::worth))
        .isEqualTo(original.groups().stream().map(Group::worth).toList());
    assertThat(List.of(copy.title(), copy.variants(), copy.policy(), copy.advice().toString()))
        .isEqualTo(
            List.of(
                original.title(),
                original.variants(),
                original.policy(),
                original.advice().toString()));
  }

  @Test
  void theVisiblePartHoldsNothingOfTheRest() throws IOException {
    Exercise visible = Visible.partOf(everySetting());
    assertThat(ExerciseWriter.write(visible).files())
        .allSatisfy(
            (path, content) ->
                assertThat(path + content.text())
                    .doesNotContain("hidden", "secret", "closed", "loops"));
    Exercise copy = rewritten(visible);
    assertAlike(copy, visible);
    assertThat(copy.max().rounded()).isEqualTo("3.33");
  }

  @Test
  void anIcpcPackageKeepsItsScoresAndAPlainFolderItsNestedTests() throws IOException {
    Cli.in(home)
        .write("icpc/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n")
        .write("icpc/output_validator/v.py", "v")
        .write("icpc/data/secret/a/test_group.yaml", "max_score: 40\nscore_aggregation: min\n")
        .write("icpc/data/secret/a/1.in", "1")
        .write("icpc/data/secret/a/1.ans", "2")
        .write("plain/a-b.in", "1")
        .write("plain/a-b.out", "2")
        .write("plain/a/b.in", "3")
        .write("plain/a/b.ans", "4");
    assertAlike(rewritten(load("icpc")), load("icpc"));
    assertThat(ExerciseWriter.write(load("plain")).files())
        .containsKeys("tests/tests/a-b.in", "tests/tests/a-b-2.in");
  }

  @Test
  void anExerciseWithoutVisibleTestsMakesNoKit() {
    Cli.in(home)
        .write("ex/exercise.yaml", "format: 1")
        .write("ex/tests/a/1.in", "")
        .write("ex/tests/a/1.out", "");
    assertThatThrownBy(() -> Visible.partOf(load("ex")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no test is visible");
  }
}
