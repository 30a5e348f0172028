package arbitro.submission.sheet;

import java.text.DateFormatSymbols;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the month of a date written in words, in any language that the JVM knows. */
final class MonthNames {
  private static final List<Vocabulary> COMMON =
      Stream.of("en", "it", "es", "fr", "de", "pt").map(Vocabulary::of).toList();
  private static final Set<String> FILLERS =
      Set.of(
          "de", "del", "at", "of", "the", "alle", "ore", "um", "uhr", "à", "às", "a", "las", "st",
          "nd", "rd", "th");

  private record Vocabulary(Map<String, Integer> months, Set<String> weekdays) {
    static Vocabulary of(String language) {
      Locale locale = Locale.forLanguageTag(language);
      Map<String, Integer> months = new HashMap<>();
      for (Month month : Month.values()) {
        for (TextStyle style :
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
          // A name can come with a particle, as in the Catalan "de març".
          words(month.getDisplayName(style, locale)).stream()
              .reduce((first, last) -> last)
              .ifPresent(word -> months.put(word, month.getValue()));
        }
      }
      DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
      String days =
          String.join(" ", symbols.getWeekdays())
              + " "
              + String.join(" ", symbols.getShortWeekdays());
      return new Vocabulary(months, Set.copyOf(words(days)));
    }

    /** Each word that could be the month, with how many of the others are then left unexplained. */
    Stream<Reading> readings(List<String> words) {
      return words.stream()
          .filter(months::containsKey)
          .map(
              word ->
                  new Reading(
                      months.getOrDefault(word, 0),
                      words.stream()
                          .filter(other -> !other.equals(word) && !weekdays.contains(other))
                          .count()));
    }
  }

  private record Reading(int month, long unexplained) {}

  /** Loading every language takes about a second, so it waits until a date needs it. */
  private static final class Rare {
    static final List<Vocabulary> ALL =
        Stream.of(Locale.getAvailableLocales())
            .map(Locale::getLanguage)
            .distinct()
            .map(Vocabulary::of)
            .toList();
  }

  private MonthNames() {}

  /** The month from 1 to 12; empty when no language names one, or two languages disagree. */
  static OptionalInt in(String text) {
    List<String> words =
        words(text.replaceAll("(?i)\\bsept\\b", "sep")).stream()
            .filter(word -> !FILLERS.contains(word))
            .toList();
    List<Reading> best = best(COMMON, words);
    if (best.isEmpty() || best.get(0).unexplained() > 0) {
      best = best(Rare.ALL, words);
    }
    return best.size() == 1 ? OptionalInt.of(best.get(0).month()) : OptionalInt.empty();
  }

  private static List<Reading> best(List<Vocabulary> languages, List<String> words) {
    List<Reading> all =
        languages.stream().flatMap(language -> language.readings(words)).distinct().toList();
    long fewest = all.stream().mapToLong(Reading::unexplained).min().orElse(0);
    return all.stream().filter(reading -> reading.unexplained() == fewest).toList();
  }

  private static List<String> words(String text) {
    return Stream.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{M}]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
