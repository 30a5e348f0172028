package arbitro.dist;

import static arbitro.testing.Sums.RIGHT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import arbitro.testing.Sums;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.ar.ArArchiveInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packages that {@code mvn package} made, used as a user would. */
class PackageIT {
  private static final String NAME = "arbitro-" + System.getProperty("arbitro.version");
  private static final Path TARGET = Cli.PROJECT.resolve("target");

  @TempDir Path folder;

  @Test
  void theTarballGradesReadOnlyThroughALinkAsAnOrdinaryUserOnEveryJava() throws Exception {
    Cli course = Sums.exercise(folder.resolve("a course"), "").write("class/è.c", RIGHT);
    shell(
        Map.of(),
        "mkdir 'in stall' && tar -xzf \"$1\" -C 'in stall' && chmod -R a-w 'in stall' && ln -s 'in stall'/*/bin/arbitro link && chmod a+rx . && chmod -R a+rwX 'a course'",
        TARGET.resolve(NAME + ".tar.gz").toString());
    String asUser =
        "root".equals(System.getProperty("user.name"))
            ? "setpriv --reuid=65534 --regid=65534 --clear-groups "
            : "";

    for (Path home : javaHomes()) {
      Map<String, String> env =
          Map.of(
              "JAVA_HOME",
              home.toString(),
              "ARBITRO_CACHE",
              course.folder().resolve("cache").toString(),
              "LC_ALL",
              "C");
      String printed =
          shell(env, "cd 'a course' && rm -rf reports && " + asUser + "../link grade sum class");
      assertThat(course.read("reports/sum/grades.csv")).as(printed).contains("sum,è,,graded,3.00");
      assertThat(printed).doesNotContainIgnoringCase("warning");
    }
    assertThat(
            shell(
                Map.of("ARBITRO_CACHE", "a course/cache"),
                "./link verify nothing; chmod -R u+w 'in stall'"))
        .contains("wumpus");
  }

  @Test
  void theZipHoldsEverythingInOneFolder() throws IOException {
    try (ZipFile zip = new ZipFile(TARGET.resolve(NAME + ".zip").toFile())) {
      List<String> names = zip.stream().map(ZipEntry::getName).toList();
      assertThat(names).allMatch(name -> name.startsWith(NAME + "/"));
      assertThat(names.stream().map(name -> name.substring(NAME.length() + 1)))
          .contains(
              "bin/arbitro",
              "bin/arbitro.cmd",
              "lib/arbitro.jar",
              "LICENSE",
              "NOTICE.md",
              "share/exercise.schema.json",
              "share/bash-completion/completions/arbitro",
              "share/man/man1/arbitro-grade.1",
              "reference/wumpus/exercise.yaml");
    }
  }

  @Test
  void theDebianPackagePutsTheCommandOnThePath() throws Exception {
    String deb = TARGET.resolve(NAME.replace('-', '_') + "_all.deb").toString();
    Map<String, byte[]> members = new HashMap<>();
    try (InputStream file = Files.newInputStream(Path.of(deb));
        ArArchiveInputStream ar = new ArArchiveInputStream(file)) {
      for (ArArchiveEntry entry = ar.getNextEntry(); entry != null; entry = ar.getNextEntry()) {
        members.put(entry.getName(), ar.readAllBytes());
      }
    }
    Files.write(folder.resolve("data.tar.gz"), members.get("data.tar.gz"));

    // Without a place to keep its class archive, the launcher goes without one.
    assertThat(
            shell(
                Map.of("ARBITRO_CACHE", "/dev/null"),
                "tar -xzf data.tar.gz && chmod a-w usr/share/arbitro/lib && usr/bin/arbitro --version; chmod -R u+w usr"))
        .isEqualTo(NAME.replace('-', ' ') + "\n");
    assertThat(folder.resolve("usr/share/man/man1/arbitro.1")).content().contains("arbitro-grade");
  }

  /** This JVM, and the others installed beside it that are new enough. */
  private static List<Path> javaHomes() throws IOException {
    Path own = Path.of(System.getProperty("java.home")).toRealPath();
    try (Stream<Path> beside = Files.list(own.getParent())) {
      return Stream.concat(
              Stream.of(own),
              beside.filter(
                  home ->
                      !Files.isSymbolicLink(home)
                          && Files.isExecutable(home.resolve("bin/java"))
                          && home.getFileName().toString().matches(".*\\b(2[1-9])\\b.*")))
          .distinct()
          .toList();
    }
  }

  private String shell(Map<String, String> env, String script, String... args) throws Exception {
    List<String> command =
        Stream.concat(Stream.of("sh", "-c", script, "sh"), Stream.of(args)).toList();
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().putAll(env);
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
