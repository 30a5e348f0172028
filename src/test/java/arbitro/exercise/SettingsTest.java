package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Generation;
import arbitro.model.spec.Group;
import arbitro.model.spec.LatePolicy;
import arbitro.model.spec.Overrides;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.Variant;
import arbitro.model.spec.Worth;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void onlyFormatIsRequired() {
    Exercise exercise = Draft.own(folder, "").load();
    Case test = exercise.cases().get(0);

    assertThat(exercise.title()).isEqualTo(folder.getFileName().toString());
    assertThat(exercise.groups().get(0).points()).isEqualTo(Fraction.ONE);
    assertThat(exercise.variants().get(0).reference()).isPresent();
    assertThat(test.id()).isEqualTo("a/1");
    assertThat(test.visible()).isFalse();
    assertThat(test.criterion()).isEqualTo(Comparison.of(Mode.LINES));
    assertThat(test.build()).isEqualTo(BuildSpec.PLAIN);
    assertThat(test.run())
        .isEqualTo(RunSpec.of(Blob.of("1\n"), List.of(), FileTree.EMPTY, Limits.DEFAULT));
  }

  @Test
  void mapsMergeFlagsAddUpAndTheRestReplace() {
    Case test =
        Draft.own(
                folder,
                """
        compare: {mode: tokens, tolerance: 1e-3}
        limits: {time: 500ms, memory: 64MiB}
        args: [outer]
        env: {A: 007, B: no}
        toolchains: {c: {flags: -O1 '-DX=a b', main: main.c}}
        groups:
          a:
            compare: {relative-tolerance: 0.5}
            limits: {time: 3}
            visible: yes
            toolchains: {c: {flags: [-lm]}}
        """)
            .with(
                "tests/a/1.yaml",
                "compare: Numbers\nargs: x 'y z'\nenv: {B: b}\nexit-code: any\nhint: {it: Ciao}")
            .test("a/1");

    assertThat(test.criterion())
        .isEqualTo(
            new Comparison(
                Mode.NUMBERS,
                false,
                Optional.of(new BigDecimal("0.001")),
                Optional.of(new BigDecimal("0.5")),
                false));
    assertThat(test.run().limits())
        .isEqualTo(Limits.of(Duration.ofSeconds(3), 64 * Limits.MIB, 8 * Limits.MIB));
    assertThat(test.run().args()).containsExactly("x", "y z");
    assertThat(test.run().env()).isEqualTo(Map.of("A", "007", "B", "b"));
    assertThat(test.run().expect().exitCode()).isEmpty();
    assertThat(test.build().toolchains().get("c").flags()).containsExactly("-O1", "-DX=a b", "-lm");
    assertThat(test.build().toolchains().get("c").main()).contains("main.c");
    assertThat(test.visible()).isTrue();
    assertThat(test.hint().orElseThrow().in(Lang.EN)).isEqualTo("Ciao");
  }

  @Test
  void noBreakSpacesFromAWebPageAreSpaces() {
    assertThat(
            Draft.own(folder, "groups:\n  a: {visible: true}".replace(' ', '\u00a0'))
                .test("a/1")
                .visible())
        .isTrue();
  }

  @Test
  void exactInheritsNoLeniency() {
    Draft draft = Draft.own(folder, "compare: {ignore-case: true}\ngroups: {a: {compare: exact}}");

    assertThat(draft.test("a/1").criterion()).isEqualTo(Comparison.of(Mode.EXACT));
  }

  @Test
  void overlaysAreSplitByLanguageSharedAndSecretUnlessAVisibleTestUsesThem() {
    List<Case> tests =
        Draft.own(
                folder,
                "groups: {a: {visible: true}, b: {provided: ./tracks/oval/, parts: [drivers]}}")
            .with("provided/data.txt", "x")
            .with("provided/C++/x.h", "y")
            .with("tracks/oval/data.txt", "z")
            .with("drivers/c/main.c", "m")
            .with("tests/b/1.in", "")
            .with("tests/b/2.in", "")
            .load()
            .cases();
    BuildSpec hidden = tests.get(1).build();

    assertThat(hidden).isSameAs(tests.get(2).build());
    assertThat(hidden.provided().get(0)).isSameAs(tests.get(0).build().provided().get(0));
    assertThat(hidden.provided())
        .map(overlay -> overlay.path() + " " + overlay.secret())
        .containsExactly("provided false", "tracks/oval true");
    assertThat(hidden.overlayFor("cpp").files())
        .isEqualTo(Map.of("data.txt", Blob.of("z"), "x.h", Blob.of("y")));
    assertThat(hidden.overlayFor("c").files()).containsOnlyKeys("data.txt", "main.c");
  }

  @Test
  void checkersAreReadOnceAndTakeArgumentsFromEachLevel() {
    Draft draft =
        Draft.own(folder, "compare: {mode: checker, interactive: true}")
            .with("checker/c.py", "")
            .with("tests/a/2.yaml", "compare: {args: [7]}");
    List<Criterion.Checked> checks =
        draft.load().cases().stream().map(test -> (Criterion.Checked) test.criterion()).toList();

    assertThat(checks.get(0).checker()).isSameAs(checks.get(1).checker());
    assertThat(checks.get(1).args()).containsExactly("7");
    assertThat(checks.get(1).interactive()).isTrue();
  }

  @Test
  void variantsHaveTheirOwnReferencesAndPinnedAnswers() {
    Exercise exercise =
        Draft.own(
                folder,
                "variants: {plain: , strict: {reference: other, reference-args: -s, bonus: 1.5}}")
            .with("other/main.c", "")
            .with("tests/a/1.out", "all")
            .with("tests/a/1.strict.out", "one")
            .load();

    assertThat(exercise.variants()).map(Variant::name).containsExactly("plain", "strict");
    assertThat(exercise.variants().get(1).reference().orElseThrow().files().files())
        .containsOnlyKeys("main.c");
    assertThat(exercise.variants().get(1).bonus().rounded()).isEqualTo("1.50");
    assertThat(exercise.cases().get(0).answers().get("plain").output().text()).isEqualTo("all");
    assertThat(exercise.cases().get(0).answers().get("strict").output().text()).isEqualTo("one");
  }

  @Test
  void groupsCanBeRulesGeneratedTestsOrJunitClasses() {
    List<Group> groups =
        Draft.own(
                folder,
                """
        groups:
          a: {generate: 5}
          style: {rules: {loops: {require: {constructs: loop, by-language: {cpp: [for]}}, at-least: 2}, no-goto: {forbid: goto}}}
          big: {generate: [{name: wide, count: 2, seed: 10, generator-args: [9], visible: true}], needs: a, scoring: min}
          unit: {junit: p.StackTest}
        """)
            .with("generator/g.py", "")
            .with("tests/unit/p/StackTest.java", "")
            .load()
            .groups();
    Criterion.SourceRule loops = (Criterion.SourceRule) groups.get(1).cases().get(0).criterion();
    Generation wide = (Generation) groups.get(2).recipes().get(0);

    assertThat(groups.get(0).recipes().get(0))
        .extracting("template.id", "count", "firstSeed")
        .containsExactly("a/random", 5, 1L);
    assertThat(groups.get(1).cases()).map(Case::id).containsExactly("style/loops", "style/no-goto");
    assertThat(loops.atLeast()).isEqualTo(2);
    assertThat(loops.query().forLanguage("cpp").words()).containsExactly("for");
    assertThat(wide)
        .extracting("template.id", "template.visible", "firstSeed", "args")
        .containsExactly("big/wide", true, 10L, List.of("9"));
    assertThat(groups.get(2).worth())
        .isEqualTo(new Worth(Optional.empty(), Worth.Scoring.MIN, false, List.of("a")));
    assertThat(groups.get(3).languages()).containsExactly("java");
    assertThat(groups.get(3).recipes().get(0).template().build().overlayFor("java").files())
        .containsOnlyKeys("p/StackTest.java");
  }

  @Test
  void aFurtherLanguageIsDeclaredInPlace() {
    Exercise exercise =
        Draft.own(
                folder,
                "languages: [shell, C++]\ntoolchains: {shell: {suffixes: [SH], run: 'sh {main}'}}")
            .load();

    assertThat(exercise.languages()).containsExactly("shell", "cpp");
    assertThat(exercise.toolchains().get("shell").commands())
        .extracting("suffixes", "run")
        .containsExactly(List.of(".sh"), List.of("sh", "{main}"));
  }

  @Test
  void latenessIsAPolicy() {
    LatePolicy late =
        Draft.own(
                folder,
                "late: {deadline: 2027-01-15 23:59, zone: Europe/Rome, grace: 15m, per-day: 10%, cap: 4}")
            .load()
            .policy()
            .late()
            .orElseThrow();

    assertThat(late.deadline().toInstant()).isEqualTo("2027-01-15T22:59:00Z");
    assertThat(late.grace()).hasMinutes(15);
    assertThat(late.penalty(1, Fraction.of(30))).isEqualTo(Fraction.of(3));
    assertThat(late.penalty(2, Fraction.of(30))).isEqualTo(Fraction.of(4));
  }

  @Test
  void anchorsAndMergeKeysRepeatSettings() {
    Draft draft =
        Draft.own(
                folder, "groups:\n  a: &base {points: 2, gate: true}\n  b: {<<: *base, points: 3}")
            .with("tests/b/1.in", "");

    assertThat(draft.load().groups().get(1).worth())
        .isEqualTo(new Worth(Optional.of(Fraction.of(3)), Worth.Scoring.PER_TEST, true, List.of()));
  }

  @Test
  void overridesBeatEveryLevelButKeepAGroupsOwnFlags() {
    Draft.own(
        folder,
        "toolchains: {c: {flags: -O2}}\ngroups: {a: {limits: {time: 9s}, compare: tokens, toolchains: {c: {flags: -DA}}}}");
    Program reference = new Program("mine", FileTree.EMPTY);

    Exercise exercise =
        Exercises.load(
            folder,
            new Overrides(
                Optional.of("exact"),
                Optional.of(Duration.ofSeconds(1)),
                Optional.of(Limits.MIB),
                Optional.of(List.of("-ansi")),
                Optional.of(reference)));

    Case test = exercise.cases().get(0);
    assertThat(test.criterion()).isEqualTo(Comparison.of(Mode.EXACT));
    assertThat(test.run().limits())
        .isEqualTo(Limits.of(Duration.ofSeconds(1), Limits.MIB, 8 * Limits.MIB));
    assertThat(test.build().toolchains().get("c").flags()).containsExactly("-ansi", "-DA");
    assertThat(exercise.toolchains().get("cpp").flags()).containsExactly("-ansi");
    assertThat(exercise.variants().get(0).reference()).contains(reference);
  }
}
