package arbitro.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs one of the benchmarks in a temporary folder. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    String which = args.length > 0 ? args[0] : "speed";
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 3;
    Shell shell =
        new Shell(Files.createTempDirectory("arbitro-bench"), Path.of("arbitro").toAbsolutePath());
    try {
      switch (which) {
        case "speed" -> new Speed(shell, rounds).run();
        case "check" -> new Speed(shell, rounds).check();
        case "scale" -> new Scale(shell).run();
        case "kills" -> new Kills(shell).run();
        default ->
            throw new IllegalArgumentException("usage: ./bench [speed|check|scale|kills] [ROUNDS]");
      }
    } finally {
      shell.run("rm -rf \"$PWD\"");
    }
  }
}
