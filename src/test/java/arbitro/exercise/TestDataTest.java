package arbitro.exercise;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.Fraction;
import arbitro.model.JudgeException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Group;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestDataTest {
  private static final String TEXT = "perché no\n2\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "windows-1252,false"
  })
  void filesSavedOnWindowsReadLikeCleanOnes(String charset, boolean bom) {
    UnaryOperator<String> saved = text -> (bom ? "\ufeff" : "") + text.replace("\n", "\r\n");
    byte[] data = saved.apply(TEXT).getBytes(Charset.forName(charset));
    Draft draft =
        new Draft(folder)
            .with(
                "Exercise.YML",
                saved.apply("format: 1\ntitle: Così\n").getBytes(Charset.forName(charset)))
            .with("Tests/a/One.IN", data)
            .with("Tests/a/one.OUT", data)
            .with("Tests/a/One.files/f.txt", data);
    Case test = draft.test("a/One");

    assertThat(draft.load().title()).isEqualTo("Così");
    assertThat(
            List.of(
                test.run().input(),
                test.answers().get("").output(),
                test.run().files().get("f.txt").orElseThrow()))
        .containsOnly(Blob.of(TEXT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a  \n\n\tb",
        "10%\r20%\n",
        "\u0089PNG\r\n\u001a\n",
        "a\0\0b\r\n",
        "\u00ff\u00fe\u0001\0\r\0\n\0",
        "\u00f0\u00e1\u00c8",
        ""
      })
  void cleanAndBinaryFilesStayByteForByte(String latin1) {
    byte[] bytes = latin1.getBytes(ISO_8859_1);

    assertThat(Draft.own(folder, "").with("tests/a/1.in", bytes).test("a/1").run().input().bytes())
        .isEqualTo(bytes);
  }

  @Test
  void verbatimKeepsWindowsLineEnds() {
    assertThat(
            Draft.own(folder, "verbatim: true")
                .with("tests/a/1.in", "a\r\n")
                .test("a/1")
                .run()
                .input()
                .text())
        .isEqualTo("a\r\n");
  }

  @Test
  void largeDataIsCleanedTooAndReadWhenUsed() {
    Draft draft = Draft.own(folder, "").with("tests/a/1.in", "12\r\n".repeat(50_000));
    Blob unread = draft.test("a/1").run().input();

    assertThat(draft.test("a/1").run().input()).isEqualTo(Blob.of("12\n".repeat(50_000)));
    draft.with("tests/a/1.in", "edited");
    assertThatThrownBy(unread::bytes)
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("changed while");
  }

  @Test
  void testsSortNaturallyAndLitterIsIgnored() {
    Draft draft = Draft.own(folder, "");
    for (String file :
        List.of(
            "a/10.in",
            "a/2.in",
            "a/B1.yaml",
            "a/a.b.in",
            "a/a.b.out",
            "a/._3.in",
            "a/2.in~",
            "a/.2.in.swp",
            "a/Thumbs.db",
            "a/notes.md",
            "__MACOSX/a/1.in",
            ".DS_Store")) {
      draft.with("tests/" + file, "");
    }

    assertThat(draft.ids()).containsExactly("a/1", "a/2", "a/10", "a/a.b", "a/B1");
  }

  @Test
  void aPlainFolderIsOneVisibleGroup() {
    Draft draft =
        new Draft(folder)
            .with("10.in", "")
            .with("10.ans", "x")
            .with("2.in", "")
            .with("2.out", "y")
            .with("more/2.in", "")
            .with("more/2.out", "z")
            .with("a.out", "\0")
            .with("ci.yaml", "[");
    Group group = draft.load().groups().get(0);

    assertThat(Exercises.isExercise(folder)).isTrue();
    assertThat(draft.ids()).containsExactly("2", "10", "more/2");
    assertThat(group.name()).isEqualTo("tests");
    assertThat(group.points()).isEqualTo(Fraction.of(3));
    assertThat(group.cases())
        .allMatch(Case::visible)
        .map(test -> test.answers().get("").output().text())
        .containsExactly("y", "x", "z");
  }

  @Test
  void aFolderOfExercisesIsNoPlainFolder() {
    Draft.own(folder.resolve("sum"), "").with("tests/a/1.out", "");

    assertThat(new Draft(folder).error()).contains("holds exercises, but is not one");
  }

  @Test
  void aPlainFolderNeedsOneAnswerForEachTest() {
    Draft draft = new Draft(folder);

    assertThat(Exercises.isExercise(folder)).isFalse();
    assertThat(draft.error()).contains("not an exercise");
    assertThat(draft.with("1.in", "").error())
        .contains("1.in: the test has no answer", "--reference");
    assertThat(draft.with("1.out", "a").with("1.ans", "b").error()).contains("Keep one of them");
  }
}
