package arbitro.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.FileTree;
import arbitro.submission.files.FileKind;
import arbitro.submission.files.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One student's Canvas files, told apart. Canvas calls a second {@code list.c} {@code list-1.c},
 * but {@code part-1.c} may be the student's own name, so the files' contents have a say.
 *
 * @param current what is graded, under the names that the student gave
 * @param replaced the names of the older uploads
 */
record Reuploads(List<Node> current, List<String> replaced) {
  private static final int BYTES_READ = 256 * 1024;
  private static final Pattern MARK =
      Pattern.compile(
          "(?<=.)-([1-9]\\d?|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.tar)?\\.\\w+$|$)");
  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\b(?:class|interface|enum)\\s++(\\w++)|\\b(?!(?:if|for|while|switch|catch)\\b)(\\w++)\\s*+\\([^;{}()]*+\\)[\\s\\w,]{0,80}+\\{");

  private record Version(Node.Leaf file, String text) {
    String name() {
      return file.name();
    }

    String unmarked() {
      return unmark(name());
    }
  }

  static Reuploads among(List<Node.Leaf> newestFirst) {
    boolean marked = newestFirst.stream().anyMatch(file -> MARK.matcher(file.name()).find());
    List<Version> all =
        newestFirst.stream().map(file -> new Version(file, marked ? textOf(file) : "")).toList();
    List<Version> kept = new ArrayList<>();
    List<String> replaced = new ArrayList<>();
    for (Version version : all) {
      if (kept.stream().anyMatch(newer -> replaces(newer, version, all))) {
        replaced.add(version.name());
      } else {
        kept.add(version);
      }
    }
    return new Reuploads(
        kept.stream()
            .<Node>map(version -> version.file().named(ownName(version, kept)))
            .sorted(Comparator.comparing(Node::name))
            .toList(),
        replaced);
  }

  private static boolean replaces(Version newer, Version older, List<Version> all) {
    String plain = newer.unmarked();
    if (newer.name().equals(older.name()) || plain.equals(older.name())) {
      return newer.name().equals(older.name()) || !isMentioned(newer.name(), all);
    }
    if (!plain.equals(older.unmarked()) || isMentioned(older.name(), all)) {
      return false;
    }
    return isMentioned(plain, all)
        || all.stream().anyMatch(version -> version.name().equals(plain))
        || standsAlone(plain)
        || defineTheSame(newer.text(), older.text());
  }

  private static String ownName(Version version, List<Version> kept) {
    String plain = version.unmarked();
    boolean shared =
        kept.stream()
                .filter(other -> other.unmarked().equals(plain) || other.name().equals(plain))
                .count()
            > 1;
    return shared || isMentioned(version.name(), kept) ? version.name() : plain;
  }

  /** A student who uploads a file that was downloaded from Canvas adds a second mark to it. */
  private static String unmark(String name) {
    String once = MARK.matcher(name).replaceFirst("");
    return once.endsWith(".java") && !once.equals(name) ? unmark(once) : once;
  }

  /** As in an {@code #include}, a Makefile or a call that opens a file. */
  private static boolean isMentioned(String name, List<Version> files) {
    Pattern whole = Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?!\\w)");
    return files.stream().anyMatch(file -> whole.matcher(file.text()).find());
  }

  /** An archive is a whole program, and Python cannot import a name with a hyphen. */
  private static boolean standsAlone(String name) {
    return FileKind.of(name) == FileKind.ARCHIVE || FileTree.suffixOf(name).equals(".py");
  }

  /** Two sources with a main each, or mostly the same functions, are not parts of one program. */
  private static boolean defineTheSame(String one, String other) {
    Set<String> first = definitions(one);
    Set<String> second = definitions(other);
    List<String> both = first.stream().filter(second::contains).toList();
    return both.contains("main") || 2 * both.size() > Math.min(first.size(), second.size());
  }

  private static Set<String> definitions(String source) {
    return DEFINITION
        .matcher(source)
        .results()
        .map(found -> found.group(found.group(1) == null ? 2 : 1))
        .collect(Collectors.toSet());
  }

  private static String textOf(Node.Leaf file) {
    FileKind kind = FileKind.of(file.name());
    if (kind == FileKind.ARCHIVE || kind == FileKind.STRAY) {
      return "";
    }
    try (InputStream in = file.content().open()) {
      return new String(in.readNBytes(BYTES_READ), UTF_8);
    } catch (IOException e) {
      // Reading the submission meets the same fault, and makes its row unreadable.
      return "";
    }
  }
}
