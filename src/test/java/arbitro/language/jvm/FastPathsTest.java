package arbitro.language.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Trial;
import arbitro.language.support.SearchPath;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.sandbox.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each of these falls back in silence when it fails, so only a test shows that it works. */
class FastPathsTest {
  private final Jdk jdk = Jdk.find(SearchPath.ofUser());

  @Test
  void studentsJvmsStartFromAnArchive() {
    String source =
        "class A { public static void main(String[] a) { System.out.print(System.getProperty(\"java.vm.info\")); } }";
    assertThat(Jvm.prepare(jdk, Trial.STEPS).archive()).isPresent();
    assertThat(Trial.of("A.java", source).output()).contains("sharing");
  }

  @Test
  void theWarmCompilerAnswersAgainAfterAnErrorAndGivesWayOnAnyOtherTrouble() {
    List<String> arguments = List.of("-d", "out", "A.java");
    try (CompilerSession session =
        new CompilerSession(jdk, jdk.toolchain(), Trial.STEPS.sandbox())) {
      Outcome refused =
          session
              .compile(FileTree.of("A.java", Blob.of("class A {")), arguments, "out")
              .orElseThrow();
      assertThat(refused.errors().text()).startsWith("A.java:1: error");
      Outcome compiled =
          session
              .compile(FileTree.of("A.java", Blob.of("class A {}")), arguments, "out")
              .orElseThrow();
      assertThat(compiled.files().files()).containsOnlyKeys("out/A.class");
      assertThat(session.compile(FileTree.EMPTY, List.of("--no-such-flag"), "out")).isEmpty();
    }
  }
}
