package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Brings back the regular files that a Step asked for, following no link. */
final class Collected extends SimpleFileVisitor<Path> {
  private static final int DEEPEST = 64;

  private final Path box;
  private final List<String> wanted;
  private final Map<String, Blob> found = new HashMap<>();
  private long room;

  private Collected(Path box, Step step) {
    this.box = box;
    this.wanted = step.collect();
    this.room = Quota.of(step).diskBytes();
  }

  /** The files, or empty when they are more than the Step may write. */
  static Optional<FileTree> from(Path box, Step step) throws IOException {
    Collected collected = new Collected(box, step);
    if (!step.collect().isEmpty()) {
      Files.walkFileTree(box, Set.of(), DEEPEST, collected);
    }
    return collected.room < 0 ? Optional.empty() : Optional.of(FileTree.of(collected.found));
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
    String path = box.relativize(file).toString().replace(File.separatorChar, '/');
    if (attributes.isRegularFile() && FileTree.isSafe(path) && isWanted(path)) {
      room -= attributes.size();
      if (room < 0) {
        return FileVisitResult.TERMINATE;
      }
      file.toFile().setReadable(true);
      found.put(path, Blob.of(Files.readAllBytes(file)));
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    return FileVisitResult.CONTINUE;
  }

  private boolean isWanted(String path) {
    return wanted.stream()
        .anyMatch(
            each ->
                each.equals("./")
                    || (each.endsWith("/") ? path.startsWith(each) : path.equals(each)));
  }
}
