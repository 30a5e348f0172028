package arbitro.exercise.disk;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The ids of the languages that need no declaring. */
public final class LanguageIds {
  public static final List<String> BUILT_IN = List.of("c", "cpp", "java", "python");

  private static final Map<String, String> NICKNAMES =
      Map.of("c++", "cpp", "cxx", "cpp", "py", "python", "python3", "python");

  private LanguageIds() {}

  /** The known language that a name stands for, such as {@code cpp} for {@code C++}. */
  public static Optional<String> resolve(String name, Collection<String> known) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Optional.of(known.contains(lower) ? lower : NICKNAMES.getOrDefault(lower, lower))
        .filter(known::contains);
  }
}
