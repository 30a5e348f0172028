package arbitro;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES = load();

  private static JavaClasses load() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests())
        .importPackages("arbitro");
  }

  @Test
  void packagesDependOneWay() {
    assertThat(CLASSES).hasSizeGreaterThan(100);
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("cli")
        .definedBy("arbitro.cli..")
        .layer("analysis")
        .definedBy("arbitro.analysis..")
        .layer("report")
        .definedBy("arbitro.report..")
        .layer("exercise")
        .definedBy("arbitro.exercise..")
        .layer("submission")
        .definedBy("arbitro.submission..")
        .layer("grading")
        .definedBy("arbitro.grading..")
        .layer("judge")
        .definedBy("arbitro.judge..")
        .layer("language")
        .definedBy("arbitro.language..")
        .layer("sandbox")
        .definedBy("arbitro.sandbox..")
        .layer("model")
        .definedBy("arbitro.model..")
        .layer("api")
        .definedBy("arbitro.api..")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("analysis")
        .mayOnlyAccessLayers("grading", "judge", "language", "sandbox", "model")
        .whereLayer("grading")
        .mayOnlyAccessLayers("judge", "language", "sandbox", "model", "api")
        .whereLayer("judge")
        .mayOnlyAccessLayers("language", "sandbox", "model", "api")
        .whereLayer("language")
        .mayOnlyAccessLayers("sandbox", "model")
        .whereLayer("sandbox")
        .mayOnlyAccessLayers("model")
        .whereLayer("report")
        .mayOnlyAccessLayers("model")
        .whereLayer("exercise")
        .mayOnlyAccessLayers("model")
        .whereLayer("submission")
        .mayOnlyAccessLayers("model")
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("api")
        .mayNotAccessAnyLayer()
        .check(CLASSES);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("arbitro.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheCommandLineKnowsPicocliAndTheStandardStreams() {
    noClasses()
        .that()
        .resideOutsideOfPackage("arbitro.cli..")
        .should(ACCESS_STANDARD_STREAMS)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
  }

  @Test
  void exceptionsSayWhoseFaultItIs() {
    NO_CLASSES_SHOULD_THROW_GENERIC_EXCEPTIONS.check(CLASSES);
  }

  @Test
  void theJudgeKnowsNoBundledExercise() throws IOException {
    List<String> names;
    try (Stream<Path> folders = Files.list(Path.of("reference"))) {
      names = folders.map(folder -> folder.getFileName().toString()).toList();
    }
    assertThat(names).isNotEmpty();
    try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = Files.readString(file, ISO_8859_1).toLowerCase(Locale.ROOT);
        assertThat(names.stream().filter(text::contains)).as(file.toString()).isEmpty();
      }
    }
  }
}
