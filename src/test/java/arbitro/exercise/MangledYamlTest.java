package arbitro.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  @Test
  void mangledYamlLoadsOrIsRefusedWithItsFile(@TempDir Path folder) {
    Draft draft = Draft.own(folder, "").with("generator/g.py", "").with("exercise.yaml", EXERCISE);
    assertThat(draft.ids()).containsExactly("a/1", "b/r");
    Random random = new Random(20_270_115);
    for (int i = 0; i < 1500; i++) {
      String yaml = mangle(random);
      try {
        draft.with("exercise.yaml", yaml).load();
      } catch (RuntimeException e) {
        assertThat(e)
            .as(yaml)
            .isInstanceOf(InputException.class)
            .hasMessageStartingWith(folder.toString());
      }
    }
  }

  /** Half the edits replace a whole word, which gets past the parser to the readers behind it. */
  private static String mangle(Random random) {
    StringBuilder text = new StringBuilder(EXERCISE);
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int start = random.nextInt(text.length());
      int end = Math.min(text.length(), start + random.nextInt(3));
      Matcher value =
          Pattern.compile("(?<=: |\\[)(\\{[^{}]*}|\\[[^\\[\\]]*]|[^,{}\\[\\]\\n]+)").matcher(text);
      if (random.nextBoolean() && value.find(start)) {
        start = value.start();
        end = value.end();
      }
      text.replace(start, end, PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}
