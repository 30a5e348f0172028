package arbitro.report.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Hash;
import arbitro.model.result.Results;
import arbitro.model.result.StudentResult;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A file name for each student's page that is safe and distinct on every common file system. */
public final class PageNames {
  private static final int MAX_BYTES = 200;
  private static final int KEPT_CHARACTERS = 40;
  private static final int DIGEST_CHARACTERS = 10;
  private static final Set<String> DEVICES = Set.of("con", "prn", "aux", "nul");

  private final Map<String, String> names = new HashMap<>();

  public PageNames(Results results) {
    Set<String> taken = new HashSet<>();
    for (StudentResult row : results.students()) {
      String id = row.student().id();
      String name = isOrdinary(id) ? id : substitute(id);
      // macOS and Windows take names that differ in letter case for one file.
      while (!taken.add(name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT))) {
        name = substitute(name);
      }
      names.put(id, name + ".html");
    }
  }

  /** The file's name: {@code <id>.html} for an ordinary id. */
  public String file(StudentResult row) {
    return Objects.requireNonNull(names.get(row.student().id()));
  }

  /** The file's name as part of a URL. */
  public String link(StudentResult row) {
    return URLEncoder.encode(file(row), UTF_8).replace("+", "%20");
  }

  private static boolean isOrdinary(String id) {
    if (id.isEmpty()
        || id.startsWith(".")
        || id.getBytes(UTF_8).length > MAX_BYTES
        || isDevice(id)) {
      return false;
    }
    for (int character : id.codePoints().toArray()) {
      if ("/\\:*?\"<>|".indexOf(character) >= 0 || Printable.isControl(character)) {
        return false;
      }
    }
    try {
      return Path.of(id).toString().equals(id);
    } catch (InvalidPathException e) {
      // Under an ASCII locale the JVM cannot spell the name.
      return false;
    }
  }

  /** Windows keeps these names for devices, whatever their suffix. */
  private static boolean isDevice(String id) {
    int dot = id.indexOf('.');
    String stem = (dot < 0 ? id : id.substring(0, dot)).strip().toLowerCase(Locale.ROOT);
    boolean port =
        stem.length() == 4
            && (stem.startsWith("com") || stem.startsWith("lpt"))
            && Character.isDigit(stem.charAt(3));
    return port || DEVICES.contains(stem);
  }

  private static String substitute(String id) {
    StringBuilder name = new StringBuilder();
    for (char character : id.substring(0, Math.min(id.length(), KEPT_CHARACTERS)).toCharArray()) {
      boolean plain =
          character < 0x80 && (Character.isLetterOrDigit(character) || character == '-');
      name.append(plain ? character : '_');
    }
    return name + "~" + Hash.of(id.getBytes(UTF_8)).hex().substring(0, DIGEST_CHARACTERS);
  }
}
