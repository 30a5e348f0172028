package arbitro.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The parts of the system that every Step may read: programs, libraries and headers. Folders where
 * people keep their own work, such as {@code /opt} and {@code /usr/local/share}, are left out.
 */
final class SystemFiles {
  /**
   * Installation prefixes that hold much besides a toolchain; {@link #PATHS} stands in for them.
   */
  static final Set<Path> PREFIXES = Set.of(Path.of("/"), Path.of("/usr"), Path.of("/usr/local"));

  static final List<Path> PATHS = find();

  private SystemFiles() {}

  private static List<Path> find() {
    List<Path> paths = new ArrayList<>();
    add(paths, "/", "bin", "lib*");
    add(paths, "/dev", "null", "zero", "random", "urandom");
    add(paths, "/etc", "alternatives", "ld.so.*", "java*", "crypto-policies");
    add(paths, "/usr", "bin", "include", "lib*");
    add(paths, "/usr/share", "java", "javazi*", "crypto-policies", "terminfo", "zoneinfo");
    add(paths, "/usr/local", "bin", "include", "libexec/gcc");
    add(paths, "/usr/local/lib", "lib*", "gcc", "clang", "python*");
    add(paths, "/usr/local/lib64", "lib*", "python*");
    return List.copyOf(paths);
  }

  /** A name that ends in {@code *} stands for every entry that starts so. */
  private static void add(List<Path> paths, String folder, String... names) {
    String[] entries = Objects.requireNonNullElse(new File(folder).list(), new String[0]);
    for (String name : names) {
      if (!name.endsWith("*")) {
        paths.add(Path.of(folder, name));
        continue;
      }
      String start = name.substring(0, name.length() - 1);
      for (String entry : entries) {
        // Folders such as /library and /usr/local/lib/libraries are somebody's own.
        if (entry.startsWith(start) && (!start.equals("lib") || isLibrary(entry))) {
          paths.add(Path.of(folder, entry));
        }
      }
    }
  }

  private static boolean isLibrary(String name) {
    return Set.of("lib", "lib32", "lib64", "libexec").contains(name)
        || name.contains(".so")
        || name.endsWith(".a");
  }
}
