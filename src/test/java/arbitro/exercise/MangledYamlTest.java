package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class MangledYamlTest {
  private static final String EXERCISE =
      """
      format: 1
      title: "Sum"
      languages: [c, sh]
      compare: {mode: tokens, tolerance: 1e-6}
      limits: &small {time: 1s, memory: 64MiB}
      toolchains: {sh: {suffixes: .sh, run: "sh {main}", readable: [/opt], time-factor: 2}}
      variants: {x: {reference: solution, bonus: 1}}
      flags: {f: {pattern: 'a+', in: comments, message: {en: m}}}
      late: {deadline: 2027-01-15 23:59, zone: UTC, grace: 1h, per-day: 10%}
      groups:
        a:
          limits: *small
          points: 1.5
          env: {A: b}
          exit-code: 3
          provided: solution
          generate: [{count: 2, seed: 5}]
        b: {needs: [a], rules: {r: {require: {words: [x], by-language: {c: y}}, at-least: 2}}}
      """;
  private static final List<String> PIECES =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ": ",
          ",",
          "\n",
          "\n  ",
          "- ",
          "&x ",
          "*small",
          "!",
          "!!int ",
          "\"",
          "'",
          "\\",
          "\"\\U99999999\"",
          "\"\\ud800\"",
          "\t",
          "\0",
          "? ",
          "|",
          ">",
          "#",
          "---\n",
          "%YAML 9.9\n",
          "<<: ",
          "null",
          "~",
          "{}",
          "[]",
          "''",
          "-1",
          "0",
          "1e99",
          "99999999999",
          "..",
          "/",
          "é",
          "\ud83d\ude00");

  private static final Pattern VALUE =
      Pattern.compile("(?<=: |\\[)(\\{[^{}]*}|\\[[^\\[\\]]*]|[^,{}\\[\\]\\n]+)");

  /** Replacing a whole value gets past the parser, to the readers behind it. */
  record Edit(int at, int length, boolean wholeValue, String piece) {
    String apply(String text) {
      int start = at % text.length();
      Matcher value = VALUE.matcher(text);
      return wholeValue && value.find(start)
          ? text.substring(0, value.start()) + piece + text.substring(value.end())
          : text.substring(0, start)
              + piece
              + text.substring(Math.min(text.length(), start + length));
    }
  }

  private Draft draft;

  @BeforeProperty
  void writeASoundExercise() throws IOException {
    draft =
        Draft.own(Files.createTempDirectory("mangled"), "")
            .with("generator/g.py", "")
            .with("exercise.yaml", EXERCISE);
    assertThat(draft.ids()).containsExactly("a/1", "b/r");
  }

  @AfterProperty
  void removeIt() throws IOException {
    try (Stream<Path> paths = Files.walk(draft.folder())) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  @Property(seed = "20270115", tries = 1500)
  void mangledYamlLoadsOrIsRefusedWithItsFile(@ForAll("edits") List<Edit> edits) {
    String yaml = EXERCISE;
    for (Edit edit : edits) {
      yaml = edit.apply(yaml);
    }
    try {
      assertThat(draft.with("exercise.yaml", yaml).load().groups()).isNotEmpty();
    } catch (InputException e) {
      assertThat(e).hasMessageStartingWith(draft.folder().toString());
    }
  }

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Combinators.combine(
            Arbitraries.integers()
                .between(0, EXERCISE.length())
                .withDistribution(RandomDistribution.uniform()),
            Arbitraries.integers().between(0, 2),
            Arbitraries.of(true, false),
            Arbitraries.of(PIECES))
        .as(Edit::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(2);
  }
}
