package arbitro.language.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Detection;
import arbitro.language.Source;
import arbitro.language.Trial;
import arbitro.model.Blob;
import arbitro.model.Lang;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectionTest {
  private static final String C_MAIN = "int main(void) { return 0; }\n";

  @ParameterizedTest
  @CsvSource({
    "a.c,c",
    "DEEP/down/PROG.C,c",
    "x.CPP,cpp",
    "x.cc,cpp",
    "Perché no.java,java",
    "-a b.PY,python"
  })
  void theSuffixTellsTheLanguageInAnyCase(String name, String language) {
    assertThat(Trial.of(name, "x\n", "notes.txt", "hello").source().language()).isEqualTo(language);
  }

  @Test
  void capitalCIsCppWhenItsContentIs() {
    assertThat(Trial.of("A.C", "#include <iostream>\n" + C_MAIN).source().language())
        .isEqualTo("cpp");
  }

  @Test
  void aHelperScriptDoesNotOutweighAProgram() {
    Source source = Trial.of("a.c", C_MAIN, "plot.py", "print(1)\n".repeat(100)).source();
    assertThat(source.language()).isEqualTo("c");
    assertThat(source.flags()).isEmpty();
  }

  @Test
  void straysAndBinariesDoNotCount() {
    byte[] binary = {0, 5, 22, 7, 0, 2, 0, 0, 1};
    Source source =
        Trial.of(
                "a.py",
                "print(1)",
                "__MACOSX/b.c",
                C_MAIN,
                "._a.py",
                "x",
                "junk.c",
                binary,
                "a.exe",
                binary)
            .source();
    assertThat(source.files().files()).containsOnlyKeys("a.py");
  }

  @Test
  void sourcesSavedOnWindowsReadLikeCleanOnes() {
    String text = "// perché\r\nint x;\r\n";
    Source source =
        Trial.of(
                "a.c",
                text.getBytes(StandardCharsets.UTF_16),
                "b.c",
                ("\ufeff" + text).getBytes(UTF_8),
                "c.c",
                text.getBytes(Charset.forName("windows-1252")),
                "d.c",
                text.getBytes(StandardCharsets.UTF_16LE))
            .source();
    assertThat(source.files().files().values())
        .hasSize(4)
        .containsOnly(Blob.of("// perché\nint x;\n"));
  }

  @Test
  void headersAloneTakeTheLanguageOfTheirContentOrOfTheDriver() {
    assertThat(Trial.of("a.h", "class A {};").source().language()).isEqualTo("cpp");
    assertThat(Trial.of("a.h", "int f();").source().language()).isEqualTo("c");
    assertThat(Trial.of("a.h", "int f();").provided("driver.cpp", C_MAIN).source().language())
        .isEqualTo("cpp");
  }

  @Test
  void theReasonSaysWhatWasFoundAndWhatWasExpected() {
    assertThat(reason(Trial.of("a.py", "print(1)").accepting("c", "java")))
        .contains("is in Python", "C (.c), Java (.java)");
    assertThat(reason(Trial.of("a.c", C_MAIN).accepting("cpp"))).contains("is in C,");
    assertThat(reason(Trial.of("essay.docx", "x"))).contains("essay.docx");
    assertThat(reason(Trial.of())).startsWith("No files");
  }

  @Test
  void onlyAndIgnoreDisregardCaseAndWrappers() {
    Trial trial =
        Trial.of("me/Task.CPP", "", "me/task.h", "", "me/main.cpp", C_MAIN, "me/Old/task.cpp", "");
    ToolchainSpec settings =
        new ToolchainSpec(
            List.of(), Optional.empty(), List.of("task.*"), List.of("old/"), 1, Commands.NONE);
    assertThat(trial.settings(settings).source().files().files())
        .containsOnlyKeys("me/Task.CPP", "me/task.h");
  }

  @Test
  void aProvidedFileReplacesItsNamesakeAnywhere() {
    assertThat(
            Trial.of("a.c", C_MAIN, "inc/TRACK.H", "")
                .provided("track.h", "")
                .source()
                .files()
                .files())
        .containsOnlyKeys("a.c");
  }

  @Test
  void severalMainsAreFlaggedUnlessTheExerciseDecides() {
    Object[] files = {
      "a.c",
      C_MAIN,
      "old/main.c",
      C_MAIN,
      "b.c",
      "/* int main() {} */ struct Game { void main() {} };"
    };
    assertThat(Trial.of(files).source().flags())
        .singleElement()
        .satisfies(
            flag -> {
              assertThat(flag.name()).isEqualTo("several-mains");
              assertThat(flag.detail()).endsWith("old/main.c was graded, not a.c.");
            });
    ToolchainSpec named =
        new ToolchainSpec(List.of(), Optional.of("A.c"), List.of(), List.of(), 1, Commands.NONE);
    assertThat(Trial.of(files).settings(named).source().flags()).isEmpty();
    assertThat(Trial.of(files).provided("driver.c", C_MAIN).source().flags()).isEmpty();
    assertThat(Trial.of("a.c", C_MAIN, "b.cpp", C_MAIN).source().flags()).hasSize(1);
  }

  private static String reason(Trial trial) {
    return ((Detection.Unrecognised) trial.detection()).reason().in(Lang.EN);
  }
}
