package arbitro.language.support;

import arbitro.model.JudgeException;
import arbitro.sandbox.Toolchain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An installed program.
 *
 * @param toolchain what a Step needs in order to start it
 */
public record Tool(Path executable, Toolchain toolchain) {
  private static final Pattern SYSTEM = Pattern.compile("/usr(?:/local|/lib(?:64)?/.*)?");
  private static final List<String> INSTALLED_PARTS =
      List.of("bin", "lib", "lib64", "libexec", "include");

  /** The program at a path. Its fingerprint comes from the file's attributes, so nothing runs. */
  public static Tool at(Path executable) {
    try {
      Path real = executable.toRealPath();
      // Some programs act on the name they are called by, so a link that only renames is kept.
      Path beside = real.resolveSibling(executable.getFileName());
      Path chosen = Files.exists(beside) && Files.isSameFile(beside, real) ? beside : real;
      Path prefix = Objects.requireNonNull(real.getParent());
      return new Tool(
          chosen,
          new Toolchain(
              stamp(real),
              installation(
                  prefix.endsWith("bin") ? Objects.requireNonNull(prefix.getParent()) : real)));
    } catch (IOException e) {
      throw new JudgeException("cannot read " + executable + ": install it again", e);
    }
  }

  /** Changes when the file is replaced, and is empty when it is absent. */
  public static String stamp(Path file) {
    File plain = file.toFile();
    return plain.exists() ? file + ":" + plain.length() + ":" + plain.lastModified() : "";
  }

  /** What must be readable of the folder that a tool is installed in. */
  public static List<Path> installation(Path prefix) {
    if (prefix.getParent() == null || SYSTEM.matcher(prefix.toString()).matches()) {
      return List.of();
    }
    Path home = Path.of(System.getProperty("user.home"));
    // A folder that also holds the user's own files must not be shown whole.
    boolean personal =
        home.startsWith(prefix)
            || prefix.endsWith(".local")
            || Path.of("").toAbsolutePath().startsWith(prefix);
    return personal
        ? INSTALLED_PARTS.stream().map(prefix::resolve).filter(Files::isDirectory).toList()
        : List.of(prefix);
  }

  /** One toolchain with all that two need. */
  public static Toolchain both(Toolchain one, Toolchain other) {
    return new Toolchain(
        one.fingerprint() + ";" + other.fingerprint(),
        Stream.concat(one.readable().stream(), other.readable().stream()).distinct().toList());
  }

  /** A toolchain that also sees a folder from {@link Steps#shared}, whose name is its key. */
  public static Toolchain seeing(Toolchain toolchain, Path shared) {
    return both(toolchain, new Toolchain(String.valueOf(shared.getFileName()), List.of(shared)));
  }

  public Path folder() {
    return Objects.requireNonNull(executable.getParent());
  }

  /** The tool's path and then these arguments. */
  public List<String> command(List<String> arguments) {
    return Stream.concat(Stream.of(executable.toString()), arguments.stream()).toList();
  }
}
