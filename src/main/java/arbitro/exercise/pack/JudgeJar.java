package arbitro.exercise.pack;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The running judge, as one jar. */
public final class JudgeJar {
  private static final Pattern OF_ITS_OWN_JAR =
      Pattern.compile("module-info\\.class|META-INF/(versions/.*|[^/]*\\.(MF|SF|RSA|DSA))");

  private JudgeJar() {}

  /**
   * The jar that is running; from a class path of several parts, as in an IDE, one made of them.
   */
  public static Blob running(Class<?> main) {
    List<Path> parts =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    try {
      boolean whole = parts.size() == 1 && Files.isRegularFile(parts.get(0));
      return Blob.of(whole ? Files.readAllBytes(parts.get(0)) : assemble(parts, main));
    } catch (IOException e) {
      throw new JudgeException("cannot copy the judge's own jar: " + e.getMessage(), e);
    }
  }

  private static byte[] assemble(List<Path> parts, Class<?> main) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Set<String> seen = new HashSet<>();
    try (ZipArchiveOutputStream jar = new ZipArchiveOutputStream(bytes)) {
      ZipEntries.add(
          jar,
          JarFile.MANIFEST_NAME,
          Blob.of("Manifest-Version: 1.0\nMain-Class: " + main.getName() + "\n"));
      for (Path part : parts) {
        if (Files.isDirectory(part)) {
          FileTree classes = Folders.tree(part, DataFiles::verbatim);
          for (Map.Entry<String, Blob> file : classes.files().entrySet()) {
            if (isWanted(file.getKey(), seen)) {
              ZipEntries.add(jar, file.getKey(), file.getValue());
            }
          }
        } else if (Files.exists(part)) {
          try (ZipFile library =
              ZipFile.builder().setPath(part).setIgnoreLocalFileHeader(true).get()) {
            library.copyRawEntries(jar, entry -> isWanted(entry.getName(), seen));
          }
        }
      }
    }
    return bytes.toByteArray();
  }

  private static boolean isWanted(String path, Set<String> seen) {
    return !OF_ITS_OWN_JAR.matcher(path).matches() && seen.add(path);
  }
}
