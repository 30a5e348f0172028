package arbitro.submission;

import arbitro.model.Text;
import arbitro.submission.roster.Enrolment;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which one person's name or id is written in sheets and in file names. */
final class People {
  private static final Pattern NOT_IN_FILE_NAMES = Pattern.compile("[&<>\"`|':/\\\\*?]");

  private People() {}

  static String fold(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("\\h+", " ").strip();
  }

  /** The id and the aliases, folded. */
  static List<String> keys(Enrolment student) {
    return Stream.concat(Stream.of(student.student().id()), student.aliases().stream())
        .map(People::fold)
        .toList();
  }

  /** What is left of a name once Moodle has made a file name of it. */
  static String asFileName(String name) {
    return fold(NOT_IN_FILE_NAMES.matcher(name).replaceAll("").replace('_', ' '));
  }

  /** A name as a download of this layout has it. */
  static String spelling(String name, Layout layout) {
    return layout == Layout.CANVAS ? Text.squash(name) : asFileName(name);
  }

  /** A roster's name as such a download may have it: Canvas puts the surname first. */
  static List<String> spellings(String name, Layout layout) {
    String turned =
        layout == Layout.CANVAS && !name.contains(",")
            ? name.replaceFirst("(.+) (\\S+)", "$2 $1")
            : name.replaceFirst("(.+), ?(.+)", "$2 $1");
    return List.of(spelling(name, layout), spelling(turned, layout));
  }

  static boolean shareAWord(String one, String other) {
    return !Collections.disjoint(
        List.of(fold(one).split("\\P{L}+", -1)), List.of(fold(other).split("\\P{L}+", -1)));
  }
}
