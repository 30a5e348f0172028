package arbitro.language.catalog;

import arbitro.language.support.Language;
import arbitro.language.support.Names;
import arbitro.model.FileTree;
import arbitro.model.spec.ToolchainSpec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Where a program starts.
 *
 * @param others the files whose main gives way
 * @param prescribed the exercise provides or names the winner, so the fixed rule had no say
 */
record Mains(String winner, List<String> others, boolean prescribed) {
  private static final Set<String> USUAL = Set.of("main", "__main__");
  private static final Comparator<String> FIXED_RULE =
      Comparator.comparing((String path) -> !USUAL.contains(Names.folded(Names.stemOf(path))))
          .thenComparing(path -> Names.folded(Names.stemOf(path)).contains("test"))
          .thenComparingInt(Names::depthOf)
          .thenComparing(path -> Names.folded(Names.folderOf(path) + Names.stemOf(path)))
          .thenComparing(Comparator.naturalOrder());

  /** Empty when no file has a main. */
  static Optional<Mains> of(
      Language language, FileTree own, FileTree provided, ToolchainSpec settings) {
    FileTree sources = own.under(provided);
    Predicate<String> named = named(settings);
    Set<String> mains = new TreeSet<>(language.mains(sources));
    if (language.description().script()) {
      sources.files().keySet().stream().filter(named).forEach(mains::add);
    }
    Predicate<String> isProvided = provided::has;
    List<String> ranked =
        mains.stream()
            .sorted(
                Comparator.comparing(named.negate()::test)
                    .thenComparing(isProvided.negate()::test)
                    .thenComparing(path -> !language.claims(path, sources.get(path).orElseThrow()))
                    .thenComparing(FIXED_RULE))
            .toList();
    return ranked.stream()
        .findFirst()
        .map(
            winner ->
                new Mains(
                    winner,
                    ranked.subList(1, ranked.size()),
                    isProvided.test(winner)
                        || (named.test(winner) && ranked.stream().filter(named).count() == 1)));
  }

  /** Matches the file that the exercise names, with or without its suffix. */
  static Predicate<String> named(ToolchainSpec settings) {
    return NamePattern.anyOf(
        settings.main().stream().map(name -> name.contains(".") ? name : name + ".*").toList());
  }
}
