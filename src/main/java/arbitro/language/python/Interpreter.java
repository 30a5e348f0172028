package arbitro.language.python;

import arbitro.language.support.Builds;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.model.JudgeException;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Steps;
import arbitro.sandbox.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A Python 3 that works inside the sandbox. */
record Interpreter(Tool tool, String version) {
  private static final String INSTALL =
      "install Python 3 (Debian and Ubuntu: sudo apt install python3)";
  private static final String ANSWER = "interpreter";
  private static final String QUESTION =
      "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
  private static final int PATIENCE_SECONDS = 30;

  /** The first on the PATH that can run there: one in a private home folder may not. */
  static Interpreter find(Steps steps, SearchPath path) {
    String trouble = "none is on the PATH";
    for (Path candidate : path.all(List.of("python3", "python")).toList()) {
      try {
        Tool tool = resolve(candidate, steps);
        List<String> command =
            tool.command(
                List.of(
                    "-S", "-B", "-c", "import sys, math; print('Python', sys.version.split()[0])"));
        Outcome outcome =
            Builds.require(
                steps,
                Builds.step(command, FileTree.EMPTY, List.of(), tool.toolchain()),
                candidate + " does not start");
        return new Interpreter(tool, outcome.output().text().strip());
      } catch (JudgeException e) {
        trouble = String.valueOf(e.getMessage());
      }
    }
    throw new JudgeException("no working Python 3: " + INSTALL + "; " + trouble);
  }

  /**
   * The interpreter behind a shim or a virtual environment. It is asked once for each state of the
   * files and variables that such things follow; the system's own needs no asking.
   */
  private static Tool resolve(Path candidate, Steps steps) {
    Tool found = Tool.at(candidate);
    if (candidate.startsWith("/usr/bin")
        && found.executable().startsWith("/usr/bin")
        && !System.getProperty("os.name").startsWith("Mac")) {
      return found;
    }
    Hash key =
        Hash.builder()
            .add("python")
            .add(candidate.toString())
            .add(found.toolchain().fingerprint())
            .add(Tool.stamp(found.folder().resolveSibling("version")))
            .add(Tool.stamp(Path.of(".python-version").toAbsolutePath()))
            .add(Tool.stamp(Path.of(".tool-versions").toAbsolutePath()))
            .add(String.valueOf(System.getenv("PYENV_VERSION")))
            .build();
    try {
      List<Path> answer =
          Files.readAllLines(steps.shared(key, () -> ask(candidate)).resolve(ANSWER)).stream()
              .map(Path::of)
              .toList();
      // A virtual environment works only through its own link. Any other link is out of sight.
      boolean virtual = !answer.get(1).equals(answer.get(2));
      Path executable = virtual ? answer.get(0) : Tool.at(answer.get(0)).executable();
      Set<Path> readable = new LinkedHashSet<>(Tool.installation(answer.get(1)));
      readable.addAll(Tool.installation(answer.get(2)));
      return new Tool(
          executable,
          Tool.both(
              new Toolchain(executable.toString(), List.copyOf(readable)),
              Tool.at(executable).toolchain()));
    } catch (IOException e) {
      throw new JudgeException("cannot read where " + candidate + " leads", e);
    }
  }

  /** Outside the sandbox, as a shim needs the user's environment. No student's code is involved. */
  private static FileTree ask(Path candidate) {
    try {
      Process process =
          new ProcessBuilder(candidate.toString(), "-I", "-X", "utf8", "-c", QUESTION)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      if (process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0) {
        Blob answer = Blob.of(process.getInputStream().readAllBytes());
        if (answer.text().lines().count() == 3) {
          return FileTree.of(ANSWER, answer);
        }
      }
      process.destroyForcibly();
      throw new JudgeException(candidate + " is not a working Python 3");
    } catch (IOException e) {
      throw new JudgeException("cannot run " + candidate, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeException("interrupted while asking " + candidate, e);
    }
  }
}
