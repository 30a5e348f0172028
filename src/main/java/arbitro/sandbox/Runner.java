package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Sandbox.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One live runner process. It serves a Step at a time, always with the same files in view. */
final class Runner {
  private static final Duration TIME_TO_END = Duration.ofSeconds(5);
  private static final int INPUT_FILE = -1;

  private final View.Key key;
  private final Path home;
  private final Process process;
  private final Wire wire;
  private final String folder;

  Runner(Path program, Level level, View.Key key, View view) throws IOException {
    this.key = key;
    home = Folders.createPrivate(Scratch.root(), "runner-");
    try {
      Folders.setPermissions(home, "rwx--x--x");
      List<String> command =
          new ArrayList<>(List.of(program.toString(), level.label(), home.toString()));
      command.addAll(view.arguments());
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
      builder.environment().clear();
      process = builder.start();
    } catch (IOException e) {
      Folders.delete(home);
      throw e;
    }
    wire = new Wire(process.getInputStream(), process.getOutputStream());
    try {
      folder = wire.expect(Wire.READY).content().text();
    } catch (IOException e) {
      end();
      throw e;
    }
  }

  View.Key key() {
    return key;
  }

  Wire wire() {
    return wire;
  }

  /** Starts a Step; {@code streams} is empty when its input is its own. */
  void submit(Step step, Optional<Streams> streams) throws IOException {
    try {
      putSettings(step, streams);
      putFiles(step);
      if (streams.isEmpty()) {
        wire.put(Wire.INPUT, "");
        wire.putChunks(Wire.DATA, step.input().bytes());
      }
      wire.put(Wire.GO, "");
      wire.flush();
    } catch (IOException e) {
      // A runner that stops listening has usually said why.
      hangUp();
      wire.next();
      throw e;
    }
  }

  private void putSettings(Step step, Optional<Streams> streams) throws IOException {
    Limits limits = step.limits();
    Quota quota = Quota.of(step);
    wire.putNumbers(
        Wire.BEGIN,
        TimeUnit.MICROSECONDS.convert(limits.time()),
        TimeUnit.MICROSECONDS.convert(limits.wall()),
        limits.memoryBytes(),
        limits.outputBytes(),
        quota.diskBytes(),
        quota.files(),
        quota.tasks(),
        Wire.PROFILES.indexOf(step.profile()),
        streams.isPresent() ? Wire.STREAMS.indexOf(streams.get()) : INPUT_FILE);
    for (String word : step.command()) {
      wire.put(Wire.ARGUMENT, word);
    }
    boolean terminal = streams.equals(Optional.of(Streams.TERMINAL));
    for (Map.Entry<String, String> variable :
        Environment.of(step, folder + "/tmp", terminal).entrySet()) {
      wire.put(Wire.VARIABLE, variable.getKey() + "=" + variable.getValue());
    }
  }

  private void putFiles(Step step) throws IOException {
    for (Map.Entry<String, Blob> file : step.program().under(step.files()).files().entrySet()) {
      boolean executable = step.program().files().containsKey(file.getKey());
      wire.put(executable ? Wire.PROGRAM_FILE : Wire.PLAIN_FILE, file.getKey());
      wire.putChunks(Wire.DATA, file.getValue().bytes());
    }
    for (String path : step.collect()) {
      wire.put(Wire.COLLECT, path);
      if (path.endsWith("/") && FileTree.isSafe(path.substring(0, path.length() - 1))) {
        wire.put(Wire.FOLDER, path);
      }
    }
  }

  /** Tells the runner to kill its program and exit. */
  void hangUp() {
    Folders.closeQuietly(process.getOutputStream());
  }

  /** Hangs up, waits for the runner to go and removes its folder. */
  void end() {
    hangUp();
    try {
      if (!process.waitFor(TIME_TO_END.toMillis(), TimeUnit.MILLISECONDS)) {
        process.destroyForcibly();
      }
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
    }
    Folders.delete(home);
  }
}
