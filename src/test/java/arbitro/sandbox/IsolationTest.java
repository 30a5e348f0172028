package arbitro.sandbox;

import static arbitro.sandbox.Subject.command;
import static arbitro.sandbox.Subject.doing;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Sandbox.Level;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What a confined program cannot reach. Every target is a file, process or socket of the test's.
 */
@ParameterizedClass
@MethodSource(Subject.CONFINED)
record IsolationTest(Level level) {
  /** Open to all, so that only the sandbox stands in the way. */
  private static Path canary(Path folder, String path) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, path + ";");
    for (Path each = file; each.startsWith(folder); each = each.getParent()) {
      Folders.setPermissions(each, "rwxrwxrwx");
    }
    return file;
  }

  @Test
  void noProcessOutlivesItsStep() {
    String mark = Processes.newMark();
    assertThat(doing("family", 0, mark).forking().output(level)).isEqualTo("born\n");
    assertThat(doing("family", 1, mark).forking().wallMillis(150).run(level).ending())
        .isEqualTo(Ending.WALL_LIMIT);
    assertThat(Processes.marked(mark)).isEmpty();
  }

  @Test
  void cannotTouchItsParent() {
    assertThat(doing("meddle").output(level)).contains("refused").doesNotContain("allowed");
  }

  @Test
  void cannotTouchAnotherProcess() throws IOException {
    Process bystander = new ProcessBuilder("sleep", "30").start();
    try {
      assertThat(doing("meddle", bystander.pid()).output(level))
          .contains("refused")
          .doesNotContain("allowed");
      assertThat(bystander.isAlive()).isTrue();
    } finally {
      bystander.destroyForcibly();
    }
  }

  @Test
  void signallingItsGroupEndsOnlyItself() {
    assertThat(doing("kill-group").run(level))
        .extracting(Outcome::ending, Outcome::code)
        .containsExactly(Ending.SIGNALLED, 9);
  }

  @Test
  void isNeverRoot() {
    assertThat(doing("identity").output(level)).isEqualTo("root 0, may gain 0");
  }

  @Test
  void inheritsNoDescriptorAndCannotWriteToItsInput() {
    Outcome outcome = doing("scribble").input(Blob.of("input")).run(level);
    assertThat(outcome.output().text()).isEqualTo("input");
    assertThat(outcome.exitedWith(1)).isTrue();
  }

  @Test
  void printingAnOutcomeChangesNothing() throws IOException {
    ByteArrayOutputStream forged = new ByteArrayOutputStream();
    Wire wire = new Wire(InputStream.nullInputStream(), forged);
    wire.putNumbers(Wire.ENDED, 0, 0, 0, 0, 0);
    wire.flush();
    assertThat(doing("scribble").input(Blob.of(forged.toByteArray())).run(level).exitedWith(1))
        .isTrue();
  }

  @Test
  void cannotTakeOverATerminal() {
    try (Running running = doing("keyboard").start(level, Sandbox.Streams.TERMINAL)) {
      assertThat(running.await().output().text()).isEqualTo("tty refused\ntyping refused\n");
    }
  }

  @Test
  void readsNothingOfTheCourse(@TempDir Path course) throws IOException {
    Path answer = canary(course, "reference/1.out");
    Path other = canary(course, "submissions/other.c");
    assertThat(doing("read", answer, other, "/etc/passwd").output(level)).isEmpty();
    assertThat(doing("system", "cat " + answer).forking().output(level)).isEqualTo("after");
  }

  @Test
  void changesNothingOutsideItsFolderNotEvenWhatItMayRead(@TempDir Path course) throws IOException {
    Path closed = Folders.createPrivate(course, "private");
    for (String name : List.of("reports/grades.csv", "tools/header.h")) {
      Path file = canary(course, name);
      FileTime modified = Files.getLastModifiedTime(file);
      for (Step.Profile profile : Step.Profile.values()) {
        assertThat(
                doing("alter", file)
                    .as(profile)
                    .reading(course.resolve("tools"), closed)
                    .output(level))
            .doesNotContain("allowed");
      }
      assertThat(file).hasContent(name + ";");
      assertThat(Files.getLastModifiedTime(file)).isEqualTo(modified);
      assertThat(Files.getPosixFilePermissions(file)).hasSize(9);
      assertThat(Folders.list(file.getParent())).containsExactly(file);
    }
  }

  @Test
  void seesOnlyItsOwnToolchainOfTheCache(@TempDir Path prefix) throws IOException {
    Path tool = canary(prefix, "bin/tool");
    Path shared = canary(prefix, "var/cache/shared/header");
    Path result = canary(prefix, "var/cache/result");
    Path cache = result.getParent();
    Subject.copyRunnerTo(cache);
    try (Sandbox sandbox = Subject.open(level, cache)) {
      Subject reader = doing("read", tool, shared, result);
      assertThat(sandbox.run(reader.reading(prefix, shared.getParent()).step()).output().text())
          .isEqualTo("bin/tool;var/cache/shared/header;");
      assertThat(sandbox.run(reader.reading().step()).output().text()).isEmpty();
    }
  }

  @Test
  void leavesNothingForTheNextRun() {
    for (int run = 0; run < 2; run++) {
      Subject marker =
          Subject.sandbox(level).level() == Level.NAMESPACES
              ? doing("mark", "here", "../above", "/tmp/mark", "/dev/shm/other")
              : doing("mark", "here", "../above", "../tmp/mark", "../../home");
      assertThat(marker.output(level)).isEqualTo("0000");
    }
  }

  @Test
  void reachesNoSocket(@TempDir Path folder) throws IOException {
    Path local = folder.resolve("socket");
    try (ServerSocketChannel tcp = ServerSocketChannel.open();
        ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      tcp.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
      unix.bind(UnixDomainSocketAddress.of(local));
      Folders.setPermissions(folder, "rwxrwxrwx");
      Folders.setPermissions(local, "rwxrwxrwx");
      Subject dialler = doing("dial", tcp.socket().getLocalPort(), local);
      assertThat(dialler.output(Level.NONE)).isEqualTo("tcp allowed\nunix allowed\n");
      assertThat(dialler.output(level)).isEqualTo("tcp refused\nunix refused\n");
      assertThat(dialler.forking().output(level)).isEqualTo("tcp refused\nunix refused\n");
    }
  }

  @Test
  void findsTheKernelsSideDoorsShut() {
    assertThat(doing("side-doors").output(level)).isEqualTo("namespace refused\n");
    assertThat(doing("foreign-call").run(level).ending()).isEqualTo(Ending.SIGNALLED);
  }

  @Test
  void aCompilerCannotIncludeTheAnswers(@TempDir Path course) throws IOException {
    Path answer = Files.writeString(canary(course, "1.out"), "the_secret_answer");
    Outcome outcome =
        command("/usr/bin/cc", "-E", "a.c")
            .forking()
            .file("a.c", "#include \"" + answer + "\"\n")
            .run(level);
    assertThat(outcome.exitedWith(1)).isTrue();
    assertThat(outcome.output().text() + outcome.errors().text())
        .doesNotContain("the_secret_answer");
  }

  @Test
  void aCompilerMeetsTheLimitsOfTimeAndMemory() {
    StringBuilder doubling = new StringBuilder("#define M0 +1\n");
    for (int i = 1; i <= 26; i++) {
      doubling.append("#define M%d M%d M%<d\n".formatted(i, i - 1));
    }
    Subject compiler = command("/usr/bin/cc", "-c", "a.c").forking();
    assertThat(compiler.file("a.c", "#include \"/dev/zero\"\n").mebibytes(64).run(level).ending())
        .isEqualTo(Ending.MEMORY_LIMIT);
    assertThat(
            compiler
                .file("a.c", doubling + "int a = M26;")
                .mebibytes(512)
                .cpuMillis(100)
                .run(level)
                .ending())
        .isEqualTo(Ending.CPU_LIMIT);
  }

  @Test
  void aCompilerThatBlocksOnAFifoIsEnded() {
    String script = "mkfifo never.h; echo '#include \"never.h\"' > a.c; cc -c a.c";
    assertThat(command("/bin/sh", "-c", script).forking().wallMillis(300).run(level).ending())
        .isEqualTo(Ending.WALL_LIMIT);
  }
}
