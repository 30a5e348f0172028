package arbitro.language.jvm;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The judge's own classes that run inside the sandbox. Each needs nothing but the JDK. */
final class Guests {
  private Guests() {}

  /** The files of a class and of those nested in it, at their package paths. */
  static FileTree classFiles(Class<?> guest) {
    return FileTree.of(
        Stream.of(guest.getNestMembers())
            .map(member -> member.getName().replace('.', '/') + ".class")
            .collect(Collectors.toMap(path -> path, Blob::resource)));
  }
}
