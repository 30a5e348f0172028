package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.Limits;
import arbitro.model.Message;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import arbitro.model.spec.Criterion;
import arbitro.model.spec.Exercise;
import arbitro.testing.Cli;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IcpcPackageTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";

  @TempDir Path folder;

  private Draft problem(String yaml, String... tests) {
    Draft draft = new Draft(folder).with("problem.yaml", yaml);
    for (String test : tests) {
      draft.with("data/" + test + ".in", "1\n").with("data/" + test + ".ans", "2\n");
    }
    return draft;
  }

  private static List<String> groups(Draft draft) {
    return draft.load().groups().stream()
        .map(
            group ->
                group.name()
                    + " "
                    + group.points().rounded()
                    + " "
                    + group.worth().scoring().label()
                    + (group.worth().gate() ? " gate" : "")
                    + group.worth().needs().stream()
                        .map(" after "::concat)
                        .collect(Collectors.joining()))
        .toList();
  }

  @Test
  void aPassFailProblemEarnsAllOrNothingAndShowsItsSamples() {
    Draft draft =
        problem(
                "name: Sum\nlimits: {memory: 512}",
                "sample/1",
                "secret/2",
                "secret/10",
                "secret/big/1")
            .with("data/secret/2.hint", "Think.\n");

    assertThat(draft.load().title()).isEqualTo("Sum");
    assertThat(groups(draft))
        .containsExactly("sample 0.00 all-or-nothing gate", "secret 100.00 all-or-nothing");
    assertThat(draft.ids()).containsExactly("sample/1", "secret/10", "secret/2", "secret/big/1");
    assertThat(draft.load().cases()).map(Case::visible).containsExactly(true, false, false, false);
    assertThat(draft.test("secret/2").hint()).contains(Message.literal("Think."));
    assertThat(draft.test("secret/2").run().limits())
        .isEqualTo(Limits.of(Duration.ofSeconds(5), 512 * Limits.MIB, 8 * Limits.MIB));
    assertThat(draft.test("secret/2").criterion())
        .isEqualTo(new Comparison(Mode.TOKENS, true, Optional.empty(), Optional.empty(), false));
  }

  @ParameterizedTest
  @CsvSource({
    ".timelimit,1.5",
    "domjudge-problem.ini,timelimit='1.5'",
    "problem.yaml,limits: {time_limit: 1.5}"
  })
  void aStatedTimeLimitIsUsed(String file, String text) {
    assertThat(
            problem("", "secret/1").with(file, text + "\n").test("secret/1").run().limits().time())
        .hasMillis(1500);
  }

  @Test
  void theDefaultValidatorsFlagsAddUp() {
    Draft draft =
        problem("validator_flags: case_sensitive float_tolerance 1e-4", "secret/1")
            .with(
                "data/testdata.yaml",
                "output_validator_flags: space_change_sensitive float_absolute_tolerance .5");

    assertThat(draft.test("secret/1").criterion())
        .isEqualTo(
            new Comparison(
                Mode.EXACT,
                false,
                Optional.of(new BigDecimal("0.5")),
                Optional.of(new BigDecimal("1e-4")),
                false));
  }

  @Test
  void anInteractiveProblemHidesEvenItsSamples() {
    Case test =
        problem("validation: custom interactive\nvalidator_flags: x", "sample/1", "secret/1")
            .with("output_validators/v/v.cc", "")
            .test("sample/1");

    assertThat(test.visible()).isFalse();
    assertThat(test.criterion())
        .extracting("interactive", "args")
        .containsExactly(true, List.of("x"));
  }

  @Test
  void testsTakeArgumentsFilesIncludedCodeAndConstants() {
    Draft draft =
        problem(CURRENT + "constants: {n: 7}\nlanguages: [python3, rust, c]", "secret/1")
            .with("data/secret/test_group.yaml", "input_validator_args: {v: ['{{n}}']}")
            .with("data/secret/1.yaml", "args: [a]\nfull_feedback: true")
            .with("data/secret/1.files/f.in", "")
            .with("input_validators/v.py", "")
            .with("input_validators/v.ctd", "")
            .with("include/python3/lib.py", "N = {{n.value}} {{other}}")
            .with("include/default/d.txt", "");
    Case test = draft.test("secret/1");

    assertThat(draft.load().languages()).containsExactly("python", "c");
    assertThat(test.visible()).isTrue();
    assertThat(test.run().validatorArgs()).containsExactly("7", "a");
    assertThat(test.run().files().files()).containsOnlyKeys("f.in");
    assertThat(test.build().overlayFor("python").files())
        .isEqualTo(Map.of("lib.py", Blob.of("N = 7 {{other}}")));
    assertThat(test.build().overlayFor("c").files()).containsOnlyKeys("d.txt");
    assertThat(draft.load().authoring().validators()).hasSize(1);
    assertThat(draft.load().authoring().skipped()).singleElement().asString().contains("v.ctd");
  }

  @Test
  void scoringGroupsKeepTheirScoresAndDependencies() {
    Draft draft =
        problem(
                CURRENT + "type: scoring",
                "sample/1",
                "secret/a/1",
                "secret/b/1",
                "secret/b/2",
                "secret/c/1")
            .with("output_validator/v.py", "")
            .with("data/secret/a/test_group.yaml", "max_score: 20")
            .with(
                "data/secret/b/test_group.yaml",
                "max_score: 30\nscore_aggregation: sum\nrequire_pass: [sample, secret/a]")
            .with("data/secret/c/test_group.yaml", "max_score: 50\nscore_aggregation: min");

    assertThat(groups(draft))
        .containsExactly(
            "sample 0.00 all-or-nothing",
            "secret/a 20.00 all-or-nothing",
            "secret/b 30.00 per-test after sample after secret/a",
            "secret/c 50.00 min");
    assertThat(draft.load().cases())
        .map(test -> ((Criterion.Checked) test.criterion()).scoreOutOf().rounded().intValue())
        .containsExactly(0, 0, 15, 15, 50);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {} | {} | sample 1.00 all-or-nothing gate; secret 3.00 all-or-nothing gate
      {grader_flags: ignore_sample} | {grader_flags: always_accept, on_reject: continue} | sample 0.00 all-or-nothing; secret/a 2.00 per-test; secret/b 1.00 min
      {grader_flags: always_accept, on_reject: continue, accept_score: 5} | {} | sample 5.00 min; secret/a 10.00 per-test; secret/b 5.00 min
      """)
  void legacyGradersBecomeGroups(String top, String secret, String expected) {
    Draft draft =
        problem("type: scoring", "sample/1", "secret/a/1", "secret/a/2", "secret/b/1")
            .with("data/testdata.yaml", top)
            .with("data/secret/testdata.yaml", secret);

    assertThat(groups(draft)).containsExactly(expected.split("; "));
  }

  @Test
  void legacySubtasksThatBreakNeedTheEarlierOnes() {
    Draft draft =
        problem("type: scoring", "secret/a/1", "secret/a/2", "secret/b/1")
            .with("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted")
            .with("data/secret/a/testdata.yaml", "{grader_flags: min, accept_score: 40}")
            .with("data/secret/b/testdata.yaml", "{grader_flags: min, accept_score: 60}");

    assertThat(groups(draft))
        .containsExactly(
            "secret/a 40.00 all-or-nothing", "secret/b 60.00 all-or-nothing after secret/a");
  }

  @Test
  void exampleSubmissionsPromiseVerdicts() {
    Exercise exercise =
        problem(CURRENT, "sample/1", "secret/easy", "secret/hard")
            .with("submissions/accepted/a.c", "")
            .with("submissions/accepted/b.py", "")
            .with("submissions/accepted/old.py", "#!/usr/bin/python2\n")
            .with("submissions/other/slow.cc", "")
            .with("submissions/other/unknown.cc", "")
            .with(
                "submissions/submissions.yaml",
                "accepted/b.py: {model_solution: true}\n'*/{slow,x}.cc': {secret/h*: {required: [TLE]}}")
            .load();

    assertThat(exercise.variants().get(0).reference().orElseThrow().origin()).endsWith("b.py");
    assertThat(exercise.authoring().samples())
        .map(
            sample ->
                sample.program().files() + " " + sample.required() + " " + sample.tests().size())
        .containsExactly("[a.c] [ACCEPTED] 3", "[b.py] [ACCEPTED] 3", "[slow.cc] [TIME_LIMIT] 1");
    assertThat(exercise.authoring().skipped())
        .satisfiesExactly(
            old -> assertThat(old).contains("Python 2"),
            unknown -> assertThat(unknown).contains("unknown.cc"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      type: multi-pass | x | x | problem.yaml:1: Arbitro does not support multi-pass problems
      type: [submit-answer] | x | x | does not support submit-answer
      problem_format_version: 2031-01 | x | x | does not support problem_format_version 2031-01
      grading: {objective: min} | x | x | does not support objective: min
      limits: {code: 1} | x | x | limits.code
      languages: rust | x | x | any of the languages rust
      name: x | static_validator/v.py | x | static validators
      validation: custom | output_validators/v/run | x | build or run scripts
      validation: custom | output_validators/v.hs | x | the language of .hs files
      validation: custom | x | x | needs a program in output_validators/
      type: scoring | data/testdata.yaml | grading: custom | custom graders
      type: scoring | data/secret/testdata.yaml | grader_flags: max always_accept | the grader flag max
      {type: scoring, problem_format_version: 2025-09} | data/secret/test_group.yaml | max_score: unbounded | unbounded scores
      validator_flag: x | x | x | Did you mean "validator_flags"?
      validator_flags: float_tolerance | x | x | needs a number
      name: x | data/secret/3.in | x | Add 3.ans
      name: x | data/secret/3.ans | x | belongs to no test
      """)
  void whatCannotBeGradedIsRefusedByName(String yaml, String file, String content, String message) {
    assertThat(problem(yaml, "secret/1", "secret/2").with(file, content).error()).contains(message);
  }

  @Test
  void gradingNeedsNoWorkingExampleButVerifyHoldsThemToTheirFolders() {
    problem("", "secret/1")
        .with("submissions/accepted/bad.py", "print(3)")
        .with("submissions/wrong_answer/bad.py", "print(3)")
        .with("submissions/accepted/a.hs", "")
        .with("mine.py", "print(2)");

    Cli.Result verified = Cli.in(folder).run("verify", ".");

    assertThat(Cli.in(folder).run("check", ".", "mine.py").exit()).isZero();
    assertThat(verified.exit()).isEqualTo(1);
    assertThat(verified.out())
        .contains("accepted/bad.py on secret/1: wrong-answer", "a.hs: Arbitro does not support")
        .doesNotContain("wrong_answer/bad.py");
  }

  @Test
  void aLinkMayNotLeaveThePackage(@TempDir Path outside) throws IOException {
    Draft draft = problem("", "secret/1").with("data/secret/2.ans", "");
    Files.createSymbolicLink(
        folder.resolve("data/secret/2.in"),
        Files.writeString(outside.resolve("canary"), "private"));

    assertThat(draft.error()).contains("2.in: links to something outside the package");
  }
}
