package arbitro.report.store;

import arbitro.model.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Replaces a file or a folder in one step.
 *
 * <p>A folder is drafted next to its place. Then the old one is renamed aside and the draft renamed
 * into place. Each folder lists the files that we wrote, and whatever else the old one holds moves
 * over to the new one. From any point at which a process may die, {@link #settle} finishes the job.
 */
public final class Replacement {
  private static final String MANIFEST = ".arbitro-files";

  /** Fills a draft. */
  public interface Author {
    void fill(Draft draft) throws IOException;
  }

  /** Writes a file that is not text. */
  public interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  private Replacement() {}

  public static void ofFile(Path file, Draft.Content content) {
    ofBinaryFile(file, out -> Draft.write(out, content));
  }

  public static void ofBinaryFile(Path file, Bytes content) {
    try {
      Path target = real(file);
      Turn.take(
          target,
          () -> {
            Path draft = Turn.beside(target, "new");
            try {
              try (OutputStream out = Files.newOutputStream(draft)) {
                content.writeTo(out);
              }
              Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
              Files.deleteIfExists(draft);
            }
          });
    } catch (IOException e) {
      throw Faults.cannotWrite(file, e);
    }
  }

  public static void ofFolder(Path folder, Author author) {
    try {
      Path target = real(folder);
      if (Files.exists(target) && !Files.isDirectory(target)) {
        throw new NotDirectoryException(folder.toString());
      }
      Turn.take(
          target,
          () -> {
            settle(target);
            try {
              swap(target, draft(target, author));
            } finally {
              settle(target);
            }
          });
    } catch (IOException e) {
      throw Faults.cannotWrite(folder, e);
    }
  }

  /** Puts a folder back in order if its last writer was killed in the middle of the swap. */
  public static void recover(Path folder) {
    try {
      Path target = real(folder);
      if (Files.exists(Turn.beside(target, "old"))) {
        Turn.take(target, () -> settle(target));
      }
    } catch (IOException e) {
      throw Faults.cannotWrite(folder, e);
    }
  }

  /** A link to the report stays a link: what it points to is replaced. */
  private static Path real(Path path) throws IOException {
    try {
      return path.toRealPath();
    } catch (FileSystemException e) {
      return path.toAbsolutePath();
    }
  }

  private static Path draft(Path target, Author author) throws IOException {
    Path folder = Turn.beside(target, "new");
    if (Files.isDirectory(target)) {
      // This copies the permissions and no content: a private report stays private.
      Files.copy(target, folder, StandardCopyOption.COPY_ATTRIBUTES);
    } else {
      Files.createDirectory(folder);
    }
    Draft draft = new Draft(folder);
    author.fill(draft);
    Files.write(folder.resolve(MANIFEST), draft.paths());
    return folder;
  }

  private static void swap(Path target, Path draft) throws IOException {
    if (Files.exists(target)) {
      Files.move(target, Turn.beside(target, "old"), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private static void settle(Path target) throws IOException {
    Path old = Turn.beside(target, "old");
    if (Files.exists(old) && !Files.exists(target)) {
      Files.move(old, target, StandardCopyOption.ATOMIC_MOVE);
    } else if (Files.exists(old)) {
      Path manifest = old.resolve(MANIFEST);
      Set<String> ours = new HashSet<>(Set.of(MANIFEST));
      if (Files.exists(manifest)) {
        ours.addAll(Text.clean(Files.readAllBytes(manifest)).lines().toList());
      }
      carryOver(old, target, "", ours);
      // The manifest goes last: without it, stale pages would pass for the user's own.
      for (Path entry : entries(old)) {
        if (!entry.equals(manifest)) {
          delete(entry);
        }
      }
      delete(old);
    }
    delete(Turn.beside(target, "new"));
  }

  /** Moves what isn't ours from one folder to the other, unless a new file has taken its name. */
  private static void carryOver(Path from, Path to, String prefix, Set<String> ours)
      throws IOException {
    for (Path entry : entries(from)) {
      String path = prefix + entry.getFileName();
      if (ours.contains(path)) {
        continue;
      }
      Path place = to.resolve(entry.getFileName());
      boolean taken = Files.exists(place, LinkOption.NOFOLLOW_LINKS);
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
          && (Files.isDirectory(place)
              || ours.stream().anyMatch(file -> file.startsWith(path + "/")))) {
        carryOver(entry, place, path + "/", ours);
      } else if (!taken) {
        Files.createDirectories(to);
        Files.move(entry, place);
      }
    }
  }

  private static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      for (Path entry : entries(path)) {
        delete(entry);
      }
    }
    Files.deleteIfExists(path);
  }

  private static List<Path> entries(Path folder) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      listing.forEach(entries::add);
    }
    return entries;
  }
}
