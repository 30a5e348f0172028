package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.report.terminal.Style;
import arbitro.report.view.Printable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The world that a command runs in, so that a test can give it another.
 *
 * @param folder what relative paths are resolved against
 * @param terminals which of {@code in}, {@code out} and {@code err} are terminals
 */
public record Context(
    Path folder,
    Map<String, String> env,
    InputStream in,
    PrintStream out,
    PrintStream err,
    Set<String> terminals) {
  private static final int USUAL_COLUMNS = 100;

  /** The process's own. The JVM can't ask about each stream, so the launcher tells it. */
  static Context ofProcess() {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // A checker's debugging lines must not end up inside --json.
    System.setOut(err);
    String terminals = System.getProperty("arbitro.terminals", "");
    return new Context(
        Path.of(""),
        System.getenv(),
        System.in,
        out,
        err,
        Set.copyOf(Arrays.asList(terminals.split(",", -1))));
  }

  Optional<String> variable(String name) {
    return Optional.ofNullable(env.get(name)).filter(value -> !value.isEmpty());
  }

  /** How to write to standard output. */
  Style style() {
    boolean colour =
        terminals.contains("out")
            && variable("NO_COLOR").isEmpty()
            && !"dumb".equals(env.get("TERM"));
    return new Style(
        colour,
        variable("COLUMNS")
            .filter(value -> value.matches("\\d{1,4}"))
            .map(Integer::parseInt)
            .orElse(USUAL_COLUMNS));
  }

  void warn(String message) {
    say("warning: " + message);
  }

  /** Writes to standard error. The message may quote a user's text. */
  void say(String message) {
    message.lines().forEach(line -> err.println(Printable.of(line)));
  }

  /** {@code $ARBITRO_CACHE}, or else a folder in the platform's user cache. */
  Path cacheFolder() {
    return variable("ARBITRO_CACHE")
        .map(folder::resolve)
        .orElseGet(() -> userCache().resolve("arbitro"))
        .toAbsolutePath();
  }

  private Path userCache() {
    Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
    String system = System.getProperty("os.name");
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Caches");
    }
    return variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME")
        .map(Path::of)
        .orElse(home.resolve(".cache"));
  }
}
