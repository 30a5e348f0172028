package arbitro.language.catalog;

import arbitro.language.support.Names;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A name or glob from {@code only}, {@code ignore} or {@code main}. It matches at any depth and in
 * any letter case, and a folder's name matches all that is inside.
 */
final class NamePattern {
  private NamePattern() {}

  static Predicate<String> anyOf(List<String> globs) {
    if (globs.isEmpty()) {
      return path -> false;
    }
    Pattern pattern =
        Pattern.compile(
            globs.stream()
                .map(NamePattern::regex)
                .collect(Collectors.joining("|", "(?s)(?:^|/)(?:", ")(?:/|$)")));
    return path -> pattern.matcher(Names.folded(path)).find();
  }

  private static String regex(String glob) {
    String plain = Names.folded(glob).replace('\\', '/').replaceAll("^\\./|/$", "");
    return Pattern.compile("\\*\\*/?|(?s).")
        .matcher(plain)
        .results()
        .map(
            part ->
                switch (part.group()) {
                  case "**/" -> "(?:.*/)?";
                  case "**" -> ".*";
                  case "*" -> "[^/]*";
                  case "?" -> "[^/]";
                  default -> Pattern.quote(part.group());
                })
        .collect(Collectors.joining());
  }
}
