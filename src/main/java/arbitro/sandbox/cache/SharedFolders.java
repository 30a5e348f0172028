package arbitro.sandbox.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.sandbox.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Folders that many Steps read in place, such as precompiled headers. */
final class SharedFolders {
  private static final String SEAL = ".seal";
  private static final Duration UNUSED = Duration.ofDays(30);
  private static final Duration ABANDONED = Duration.ofHours(1);

  private final Path root;

  SharedFolders(Path root) {
    this.root = root;
  }

  /** The folder, if it is there and sound: a damaged header must not become a compile-error. */
  Optional<Path> find(Hash key) {
    Path folder = root.resolve(key.hex());
    try {
      if (!Files.readString(folder.resolve(SEAL), ISO_8859_1).equals(seal(folder))) {
        return Optional.empty();
      }
      folder.toFile().setLastModified(System.currentTimeMillis());
      return Optional.of(folder);
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  Path create(Hash key, FileTree content) throws IOException {
    Files.createDirectories(root);
    dropUnused();
    Path folder = root.resolve(key.hex());
    Path partial =
        Files.createDirectory(root.resolve(key.hex() + "-" + ProcessHandle.current().pid()));
    try {
      content.writeTo(partial);
      Files.writeString(partial.resolve(SEAL), seal(partial), ISO_8859_1);
      openToAll(partial);
      if (find(key).isEmpty()) {
        Scratch.delete(folder);
        Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
      }
      return folder;
    } finally {
      Scratch.delete(partial);
    }
  }

  private void dropUnused() {
    for (File folder : Objects.requireNonNullElse(root.toFile().listFiles(), new File[0])) {
      Duration keptFor = folder.getName().contains("-") ? ABANDONED : UNUSED;
      if (folder.lastModified() < System.currentTimeMillis() - keptFor.toMillis()) {
        Scratch.delete(folder.toPath());
      }
    }
  }

  private static String seal(Path folder) throws IOException {
    Hash.Builder seal = Hash.builder();
    for (Path path : walk(folder)) {
      if (Files.isRegularFile(path) && !path.endsWith(SEAL)) {
        seal.add(folder.relativize(path).toString()).add(Checksum.of(Files.readAllBytes(path)));
      }
    }
    return seal.build().hex();
  }

  /** Confined programs may run as another user, whatever the judge's umask. */
  private static void openToAll(Path folder) throws IOException {
    for (Path path : walk(folder)) {
      path.toFile().setReadable(true, false);
      path.toFile().setExecutable(true, false);
    }
  }

  private static List<Path> walk(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
