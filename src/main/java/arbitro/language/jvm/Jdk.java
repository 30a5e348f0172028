package arbitro.language.jvm;

import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.JudgeException;
import arbitro.sandbox.Toolchain;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed JDK. Everything about it is read from its files, so finding it starts no process.
 */
record Jdk(Path home, Toolchain toolchain, String version) {
  private static final String SUFFIX = File.separatorChar == '\\' ? ".exe" : "";
  private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"(.*)\"");

  static Jdk find(SearchPath path) {
    Tool javac =
        path.startingWith(Path.of(System.getProperty("java.home"), "bin"))
            .find(List.of("javac"))
            .orElseThrow(
                () ->
                    new JudgeException(
                        "no Java compiler was found: install a whole JDK, 17 or later (Debian and Ubuntu: sudo apt install default-jdk)"));
    Path home = Objects.requireNonNull(javac.folder().getParent());
    try {
      Path release = home.resolve("release");
      Matcher version = VERSION.matcher(Files.exists(release) ? Files.readString(release) : "");
      Toolchain files = new Toolchain(Tool.stamp(home.resolve("lib/modules")), linkedFolders(home));
      return new Jdk(
          home,
          Tool.both(javac.toolchain(), files),
          "JDK " + (version.find() ? version.group(1) : home.getFileName()));
    } catch (IOException | UncheckedIOException e) {
      throw new JudgeException("cannot read the JDK in " + home + ": install it again", e);
    }
  }

  Tool tool(String name) {
    return new Tool(home.resolve("bin").resolve(name + SUFFIX), toolchain);
  }

  /** Distributions keep a JDK's settings in /etc and link to them. */
  private static List<Path> linkedFolders(Path home) throws IOException {
    Set<Path> folders = new TreeSet<>();
    for (String name :
        List.of("conf/security/java.security", "conf/logging.properties", "lib/jvm.cfg")) {
      Path file = home.resolve(name);
      Path real = Files.exists(file) ? file.toRealPath() : file;
      if (!real.startsWith(home) && real.getNameCount() > 1) {
        folders.add(real.startsWith("/etc") ? Path.of("/").resolve(real.subpath(0, 2)) : real);
      }
    }
    return List.copyOf(folders);
  }
}
