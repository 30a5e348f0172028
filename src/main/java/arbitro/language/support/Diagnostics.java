package arbitro.language.support;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a tool's messages fit for a student: short, and free of the judge's paths. */
public final class Diagnostics {
  /** More errors than this mostly follow from the first ones. */
  public static final int ERRORS_SHOWN = 5;

  private static final int LINES = 40;
  private static final int WIDTH = 300;
  private static final Pattern ABSOLUTE =
      Pattern.compile("(?<![\\w./\\\\])(?:[A-Za-z]:\\\\|/)[^\\s:'\"`()]{1,500}");
  private static final Pattern TEMPORARY_OBJECT = Pattern.compile(".*[/\\\\]cc\\w{6}\\.[os]");

  private Diagnostics() {}

  /** The first lines as one text, each cut to a readable width. */
  public static String bounded(List<String> lines) {
    String text =
        lines.stream().limit(LINES).map(Diagnostics::cut).collect(Collectors.joining("\n"));
    return lines.size() > LINES ? text + "\n…" : text;
  }

  public static String cut(String line) {
    if (line.length() <= WIDTH) {
      return line;
    }
    return line.substring(0, Character.isLowSurrogate(line.charAt(WIDTH)) ? WIDTH - 1 : WIDTH)
        + "…";
  }

  /** Names the program's files as the student did, wherever they were built. */
  static String withoutScratchPaths(String line, Collection<String> files) {
    return ABSOLUTE
        .matcher(line)
        .replaceAll(path -> Matcher.quoteReplacement(shown(path.group(), files)));
  }

  private static String shown(String path, Collection<String> files) {
    if (path.startsWith("/usr/")) {
      return path;
    }
    return TEMPORARY_OBJECT.matcher(path).matches()
        ? "program.o"
        : Names.meant(path, files).orElse(path);
  }
}
