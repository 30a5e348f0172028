package arbitro.sandbox;

import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Sandbox.Streams;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Starts a Step as an ordinary process, on any system. */
final class PlainLaunch {
  static final boolean WINDOWS = File.separatorChar == '\\';
  private static final Path SHELL = Path.of("/bin/sh");
  private static final Path STDBUF = Path.of("/usr/bin/stdbuf");
  private static final List<String> WINDOWS_NEEDS =
      List.of("PATH", "PATHEXT", "SystemRoot", "SystemDrive", "ComSpec");

  private PlainLaunch() {}

  /**
   * Fills {@code folder} and starts the process. One thread at a time: a file that is open for
   * writing while another thread starts a process cannot be executed until that one has started.
   *
   * @param streams empty when the input is the Step's own
   */
  static synchronized Process start(Step step, Optional<Streams> streams, Path folder)
      throws IOException {
    Path box = layOut(step, folder);
    boolean terminal = streams.equals(Optional.of(Streams.TERMINAL));
    ProcessBuilder builder = new ProcessBuilder(command(step, box, terminal));
    builder.directory(box.toFile()).redirectErrorStream(terminal);
    builder.environment().clear();
    builder.environment().putAll(environment(step, folder, terminal));
    if (streams.isEmpty()) {
      builder.redirectInput(Files.write(folder.resolve("input"), step.input().bytes()).toFile());
    }
    return builder.start();
  }

  static Path box(Path folder) {
    return folder.resolve("box");
  }

  private static Path layOut(Step step, Path folder) throws IOException {
    Path box = Files.createDirectory(box(folder));
    Files.createDirectory(folder.resolve("tmp"));
    step.program().under(step.files()).writeTo(box);
    for (String path : step.program().files().keySet()) {
      box.resolve(path).toFile().setExecutable(true);
    }
    for (String path : step.collect()) {
      if (path.endsWith("/")) {
        Files.createDirectories(box.resolve(path).normalize());
      }
    }
    return box;
  }

  private static List<String> command(Step step, Path box, boolean terminal) {
    String first = step.command().get(0);
    Path program = box.resolve(first).normalize();
    if (Path.of(first).isAbsolute()
        && !(Files.isRegularFile(program) && Files.isExecutable(program))) {
      throw new JudgeException("cannot run " + first + ": it is missing or not executable");
    }
    List<String> command = new ArrayList<>();
    if (!WINDOWS && Files.isExecutable(SHELL)) {
      command.addAll(List.of(SHELL.toString(), "-c", limitingScript(step.limits()), "sh"));
    }
    // With no terminal to be had, C's stdio must be told not to hold prompts back.
    if (terminal && Files.isExecutable(STDBUF)) {
      command.addAll(List.of(STDBUF.toString(), "-o0"));
    }
    command.add(program.toString());
    command.addAll(step.command().subList(1, step.command().size()));
    return command;
  }

  /** The CPU limit here is only for a loop that outlives a killed judge. */
  private static String limitingScript(Limits limits) {
    return "{ ulimit -c 0; ulimit -t "
        + (limits.time().plus(limits.wall()).toSeconds() + 5)
        + "; ulimit -s "
        + Math.min(limits.memoryBytes(), 1024 * Limits.MIB) / 1024
        + " || ulimit -s $(ulimit -H -s); } 2>/dev/null; [ -f \"$1\" ] && [ -x \"$1\" ] || exit 127; exec \"$@\"";
  }

  private static Map<String, String> environment(Step step, Path folder, boolean terminal) {
    String tmp = folder.resolve("tmp").toString();
    Map<String, String> env = Environment.of(step, tmp, terminal);
    if (WINDOWS) {
      env.putAll(Map.of("TEMP", tmp, "TMP", tmp));
      for (String name : WINDOWS_NEEDS) {
        env.put(name, Objects.requireNonNullElse(System.getenv(name), ""));
      }
    }
    if (terminal) {
      env.put("PYTHONUNBUFFERED", "1");
      // stdbuf preloads a library, which AddressSanitizer refuses unless told.
      env.computeIfPresent(
          "ASAN_OPTIONS", (name, options) -> options + ":verify_asan_link_order=0");
    }
    return env;
  }
}
