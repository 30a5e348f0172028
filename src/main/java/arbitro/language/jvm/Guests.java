package arbitro.language.jvm;

import arbitro.model.Blob;
import arbitro.model.FileTree;

/** The judge's own classes that run inside the sandbox. Each needs nothing but the JDK. */
final class Guests {
  private Guests() {}

  /** The class file, at its package path. */
  static FileTree classFile(Class<?> guest) {
    String path = guest.getName().replace('.', '/') + ".class";
    return FileTree.of(path, Blob.resource(path));
  }
}
