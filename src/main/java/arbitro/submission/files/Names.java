package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.FileTree;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes file names safe on every system, whatever bytes they came as. */
public final class Names {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}]");
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");
  private static final int MAX_BYTES = 240;

  private Names() {}

  /** The name in NFC, with {@code _} for each control character. */
  public static String mend(String name) {
    return CONTROL.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll("_");
  }

  /** The first few names, and how many more there are. */
  public static String some(List<String> names, int shown) {
    String first = names.stream().limit(shown).collect(Collectors.joining(", "));
    return names.size() > shown ? first + " and " + (names.size() - shown) + " more" : first;
  }

  /** Strict UTF-8 if the bytes are that, or else the charset that their source used to write. */
  static String decode(byte[] bytes, String fallback) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName(fallback));
    }
  }

  /** A path that stays inside its folder: without a root, {@code .} or {@code ..}. May be empty. */
  static String path(String raw) {
    return SEPARATOR
        .splitAsStream(mend(raw))
        .filter(part -> !part.isEmpty() && !part.equals(".") && !part.equals(".."))
        .map(Names::shorten)
        .collect(Collectors.joining("/"));
  }

  /** The path with a mark before its suffix. */
  static String marked(String path, String mark) {
    int dot = FileTree.suffixOf(path).isEmpty() ? path.length() : path.lastIndexOf('.');
    return path.substring(0, dot) + mark + path.substring(dot);
  }

  /** Keeps the end of a name that no file system would take, since the suffix is there. */
  private static String shorten(String name) {
    if (name.getBytes(UTF_8).length <= MAX_BYTES) {
      return name;
    }
    int kept = Math.min(MAX_BYTES / 4, name.codePointCount(0, name.length()));
    return name.substring(name.offsetByCodePoints(name.length(), -kept));
  }
}
