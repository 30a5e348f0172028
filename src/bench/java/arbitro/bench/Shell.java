package arbitro.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs shell commands in the benchmark's folder, where {@code $ARBITRO} is the launcher. */
record Shell(Path folder, Path launcher) {
  Process start(String command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
    builder.environment().put("ARBITRO", launcher.toString());
    builder.environment().put("ARBITRO_CACHE", folder.resolve("cache").toString());
    return builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  /** Runs a command that must succeed, and gives its seconds. */
  double run(String command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (start(command).waitFor() != 0) {
      throw new IOException(command + " failed:\n" + read("log"));
    }
    return (System.nanoTime() - start) / 1e9;
  }

  String read(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }

  void write(String path, String content) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), content);
  }
}
