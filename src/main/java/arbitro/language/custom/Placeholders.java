package arbitro.language.custom;

import arbitro.language.support.Language;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.model.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Fills in {@code {main}}, {@code {sources}} and {@code {flags}}. No shell ever reads the result.
 */
final class Placeholders {
  private static final Pattern PLACE = Pattern.compile("\\{(main|sources|flags)}");
  private static final Pattern HARMLESS = Pattern.compile("[\\w./=+,:@%-]+");
  private static final Set<String> SHELLS = Set.of("sh", "bash", "dash", "zsh");

  private Placeholders() {}

  /**
   * A placeholder that is a whole word gives a word for each value; inside a word they are joined.
   */
  static List<String> filled(List<String> template, Language language, Project project) {
    FileTree sources = project.sources();
    Map<String, List<String>> values =
        Map.of(
            "main", project.main().map(Names::asArgument).stream().toList(),
            "sources",
                sources.files().keySet().stream()
                    .filter(path -> language.claims(path, sources.get(path).orElseThrow()))
                    .map(Names::asArgument)
                    .toList(),
            "flags", language.flags(project));
    boolean script = SHELLS.contains(FileTree.nameOf(template.get(0)));
    List<String> words = new ArrayList<>();
    for (String word : template) {
      Matcher place = PLACE.matcher(word);
      if (place.matches()) {
        words.addAll(values.getOrDefault(place.group(1), List.of()));
      } else {
        words.add(
            place.replaceAll(
                each ->
                    Matcher.quoteReplacement(
                        joined(values.getOrDefault(each.group(1), List.of()), script))));
      }
    }
    return words;
  }

  /** Inside {@code sh -c '...'} a student's file name must stay a name. */
  private static String joined(List<String> values, boolean script) {
    return values.stream()
        .map(
            value ->
                !script || HARMLESS.matcher(value).matches()
                    ? value
                    : "'" + value.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }
}
