package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** The runner's executable: compiled from the sources in the jar on first use, and cached. */
final class RunnerProgram {
  static final List<String> SOURCES =
      List.of(
          "runner.h",
          "dialogue.c",
          "folder.c",
          "identity.c",
          "landlock.c",
          "launch.c",
          "main.c",
          "namespaces.c",
          "request.c",
          "seccomp.c",
          "spawn.c",
          "streams.c",
          "usage.c",
          "util.c",
          "walk.c",
          "watch.c",
          "wire.c");
  private static final List<String> COMPILERS = List.of("cc", "gcc", "clang");
  private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(3);
  private static final int MESSAGE_LINES = 5;

  private final FileTree sources = sources();
  private final Path cached;
  private Path current;
  private boolean compiledHere;

  RunnerProgram(Path cacheFolder) {
    // A checksum tells versions apart, and loads much sooner than a cryptographic hash.
    CRC32 version = new CRC32();
    for (Blob source : sources.files().values()) {
      version.update(source.bytes());
    }
    String name = System.getProperty("os.arch") + "-" + Long.toHexString(version.getValue());
    cached = cacheFolder.toAbsolutePath().resolve("runner").resolve(name).resolve("arbitro-runner");
    current = cached;
  }

  static FileTree sources() {
    Map<String, Blob> files = new HashMap<>();
    for (String name : SOURCES) {
      files.put(name, Blob.resource("arbitro/runner/" + name));
    }
    return FileTree.of(files);
  }

  /** Compiles it if it is missing or damaged, which may happen during a run. */
  synchronized Path path() {
    if (!Files.isExecutable(current) || !isSealed(current)) {
      rebuild();
    }
    return current;
  }

  /** Replaces an executable that would not start: it was built on another machine. */
  synchronized void distrust(Path path) {
    if (path.equals(current) && !compiledHere) {
      rebuild();
    }
  }

  private void rebuild() {
    Path folder = Scratch.newFolder("runner");
    Path built = folder.resolve(cached.getFileName());
    try {
      sources.writeTo(folder);
      compile(folder, built);
      byte[] bytes = Files.readAllBytes(built);
      Files.write(
          built,
          ByteBuffer.allocate(Long.BYTES).putLong(checksum(bytes, bytes.length)).array(),
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new JudgeException("cannot compile it: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeException("interrupted while compiling it", e);
    }
    compiledHere = true;
    store(built);
    // The cache serves when the temporary folder is mounted noexec.
    current = Files.isExecutable(built) ? built : cached;
  }

  /** Whether it ends in its own checksum: a damaged runner might start and yet not confine. */
  private static boolean isSealed(Path file) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      int size = bytes.length - Long.BYTES;
      return size > 0 && ByteBuffer.wrap(bytes).getLong(size) == checksum(bytes, size);
    } catch (IOException e) {
      return false;
    }
  }

  private static long checksum(byte[] bytes, int size) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, size);
    return checksum.getValue();
  }

  private static void compile(Path folder, Path built) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(compiler().toString(), "-pipe", "-o", built.toString()));
    // As one unit, so that the system's headers are read once.
    for (String name : SOURCES) {
      command.addAll(List.of("-include", name));
    }
    command.addAll(List.of("-x", "c", "/dev/null"));
    Path log = folder.resolve("messages");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("TMPDIR", folder.toString());
    Process compiler = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      if (!compiler.waitFor(TIME_TO_COMPILE.toSeconds(), TimeUnit.SECONDS)
          || compiler.exitValue() != 0) {
        String messages =
            Blob.of(Files.readAllBytes(log))
                .text()
                .lines()
                .limit(MESSAGE_LINES)
                .collect(Collectors.joining("\n"));
        throw new IOException(
            command.get(0)
                + " failed. Install the C library's headers (Debian and Ubuntu: apt install libc6-dev).\n"
                + messages);
      }
    } finally {
      compiler.destroyForcibly();
    }
  }

  /** Relative entries of PATH are passed over: the working folder may be a student's. */
  private static Path compiler() throws IOException {
    String folders = Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin");
    for (String name : COMPILERS) {
      for (String folder : folders.split(File.pathSeparator, -1)) {
        File candidate = new File(folder, name);
        if (new File(folder).isAbsolute() && candidate.isFile() && candidate.canExecute()) {
          return candidate.toPath();
        }
      }
    }
    throw new IOException(
        "there is no C compiler on the PATH. Install gcc (Debian and Ubuntu: apt install gcc).");
  }

  private void store(Path built) {
    Path partial =
        cached.resolveSibling("partial-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    try {
      Files.createDirectories(cached.getParent());
      Files.copy(built, partial, StandardCopyOption.COPY_ATTRIBUTES);
      Files.move(partial, cached, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // A cache that is read-only or full costs the next run a compilation, and nothing else.
      Folders.delete(partial);
    }
  }
}
