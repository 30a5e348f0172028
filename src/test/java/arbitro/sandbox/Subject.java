package arbitro.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Step.Profile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The many-moded C fixture, compiled once, and one sandbox of each level for all these tests. */
final class Subject {
  static final String EVERY_LEVEL = "arbitro.sandbox.Subject#everyLevel";
  static final String CONFINED = "arbitro.sandbox.Subject#confined";
  static final Path CACHE = Path.of("target", "sandbox-test-cache").toAbsolutePath();
  static final Toolchain SYSTEM = new Toolchain("system", List.of());
  static final Limits ROOMY = Limits.of(Duration.ofSeconds(20), 512 * Limits.MIB, 8 * Limits.MIB);

  private static final Map<Level, Sandbox> SANDBOXES = new EnumMap<>(Level.class);
  private static final FileTree PROGRAM =
      compile(read(Path.of("src/test/fixtures/sandbox/subject.c")), "-pthread");

  private final List<String> command;
  private FileTree program = PROGRAM;
  private FileTree files = FileTree.EMPTY;
  private Map<String, String> env = Map.of();
  private Blob input = Blob.EMPTY;
  private List<String> collect = List.of();
  private Limits limits = ROOMY;
  private Toolchain toolchain = SYSTEM;
  private Profile profile = Profile.RUN;

  private Subject(List<String> command) {
    this.command = command;
  }

  static List<Level> everyLevel() {
    return List.of(Level.values());
  }

  static List<Level> confined() {
    return List.of(Level.NAMESPACES, Level.LANDLOCK);
  }

  /** On a machine that denies namespaces, asking for them gives landlock. */
  static synchronized Sandbox sandbox(Level level) {
    return SANDBOXES.computeIfAbsent(level, wanted -> open(wanted, CACHE));
  }

  static Sandbox open(Level level, Path cache) {
    Sandbox sandbox = Sandboxes.open(level, cache);
    assertThat(sandbox.level() == Level.NONE)
        .as("%s", Sandboxes.shortfalls(sandbox))
        .isEqualTo(level == Level.NONE);
    return sandbox;
  }

  /** Spares a new cache the compilation. Returns the copy. */
  static Path copyRunnerTo(Path cache) throws IOException {
    Path runner = new RunnerProgram(CACHE).path();
    Path copy = cache.resolve(CACHE.relativize(runner));
    Files.createDirectories(copy.getParent());
    return Files.copy(runner, copy);
  }

  /** The fixture in one of its modes. */
  static Subject doing(Object... arguments) {
    return new Subject(
        Stream.concat(Stream.of("./subject"), Stream.of(arguments).map(String::valueOf)).toList());
  }

  static Subject command(String... words) {
    return new Subject(List.of(words));
  }

  /** A C source, built into a file named {@code subject}. */
  static FileTree compile(String source, String flag) {
    Step build =
        new Step(
            List.of("/usr/bin/cc", "-w", flag, "subject.c", "-o", "subject"),
            Map.of(),
            FileTree.of("subject.c", Blob.of(source)),
            FileTree.EMPTY,
            Blob.EMPTY,
            List.of("subject"),
            ROOMY,
            SYSTEM,
            Profile.BUILD);
    Outcome outcome = sandbox(Level.NAMESPACES).run(build);
    assertThat(outcome.exitedWith(0)).as(outcome.errors().text()).isTrue();
    return outcome.files();
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Subject program(FileTree tree) {
    program = tree;
    return this;
  }

  Subject file(String path, String content) {
    files = files.with(path, Blob.of(content));
    return this;
  }

  Subject env(String name, String value) {
    env = Map.of(name, value);
    return this;
  }

  Subject input(Blob bytes) {
    input = bytes;
    return this;
  }

  Subject collecting(String... paths) {
    collect = List.of(paths);
    return this;
  }

  Subject cpuMillis(long millis) {
    limits =
        new Limits(
            Duration.ofMillis(millis), limits.wall(), limits.memoryBytes(), limits.outputBytes());
    return this;
  }

  Subject wallMillis(long millis) {
    limits =
        new Limits(
            limits.time(), Duration.ofMillis(millis), limits.memoryBytes(), limits.outputBytes());
    return this;
  }

  Subject mebibytes(long memory) {
    limits = limits.withMemory(memory * Limits.MIB);
    return this;
  }

  Subject outputBytes(long bytes) {
    limits = limits.withOutput(bytes);
    return this;
  }

  Subject reading(Path... paths) {
    toolchain = new Toolchain("own", List.of(paths));
    return this;
  }

  Subject as(Profile kind) {
    profile = kind;
    return this;
  }

  /** As a build, which may start processes at every level. */
  Subject forking() {
    return as(Profile.BUILD);
  }

  Step step() {
    return new Step(command, env, program, files, input, collect, limits, toolchain, profile);
  }

  /** Runs it, and checks that the next program is none the worse. */
  Outcome run(Level level) {
    Outcome outcome = sandbox(level).run(step());
    Outcome next = sandbox(level).run(doing("cat").input(Blob.of("next")).step());
    assertThat(next.output().text()).isEqualTo("next");
    return outcome;
  }

  /** What it prints on its way to a clean exit. */
  String output(Level level) {
    Outcome outcome = run(level);
    assertThat(outcome.exitedWith(0)).as("%s %s", outcome, outcome.errors().text()).isTrue();
    return outcome.output().text();
  }

  Running start(Level level, Sandbox.Streams streams) {
    return sandbox(level).start(step(), streams);
  }
}
