package arbitro.language.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.language.Build;
import arbitro.language.Detection;
import arbitro.language.Trial;
import arbitro.language.support.SearchPath;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Program;
import arbitro.model.spec.BuildSpec;
import arbitro.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagesTest {
  @Test
  void everyBuiltInLanguagePassesItsSelfTest() {
    Tools.require("python3");
    assertThat(new Languages(Trial.STEPS, Map.of()).checkup())
        .allSatisfy(checkup -> assertThat(checkup.working()).as(checkup.detail()).isTrue())
        .extracting(Checkup::language)
        .containsExactly("c", "cpp", "java", "python");
  }

  @Test
  void aMissingToolchainIsTheJudgesFaultAndSaysWhatToInstall() {
    Languages bare = new Languages(Trial.STEPS, Map.of(), new SearchPath(List.of()));
    assertThatThrownBy(() -> build(bare, "a.cpp", "int main() {}"))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("install g++");
    assertThatThrownBy(() -> build(bare, "a.py", "print(1)"))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("install Python 3");
    assertThat(bare.versionsUsed()).isEmpty();
  }

  @Test
  void onlyTheToolsThatBuiltSomethingAreRecorded() {
    Tools.require("python3");
    Languages languages = new Languages(Trial.STEPS, Map.of());
    build(languages, "a.py", "print(1)");
    assertThat(languages.versionsUsed()).containsOnlyKeys("python");
    assertThat(languages.versionsUsed().get("python")).startsWith("Python 3.");
  }

  @Test
  void aPythonThatIsOnlyALinkInTheUsersOwnFolderWorks(@TempDir Path bin) throws IOException {
    Files.createSymbolicLink(bin.resolve("python3"), Tools.require("/usr/bin/python3"));
    Languages languages = new Languages(Trial.STEPS, Map.of(), new SearchPath(List.of(bin)));
    assertThat(build(languages, "a.py", "print(1)")).isInstanceOf(Build.Built.class);
  }

  private static Build build(Languages languages, String name, String text) {
    Detection detection =
        languages.detect(
            new Program("test", FileTree.of(name, Blob.of(text))), List.of(), BuildSpec.PLAIN);
    return ((Detection.Recognised) detection).source().build(BuildSpec.PLAIN);
  }
}
