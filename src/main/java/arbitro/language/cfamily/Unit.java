package arbitro.language.cfamily;

import arbitro.model.FileTree;
import java.util.List;
import java.util.Set;

/**
 * One source that the compiler is given.
 *
 * @param files all that it can include, itself too
 * @param flags needed by these files, before the build's own
 * @param leadingHeaders the standard C++ headers that it includes before anything could affect them
 */
record Unit(String path, FileTree files, List<String> flags, Set<String> leadingHeaders) {
  /** Named after the source, which is how the linker's messages will name it. */
  String object() {
    return path + ".o";
  }
}
