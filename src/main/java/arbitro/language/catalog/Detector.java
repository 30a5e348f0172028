package arbitro.language.catalog;

import arbitro.language.cfamily.Dialect;
import arbitro.language.support.Description;
import arbitro.language.support.Diagnostics;
import arbitro.language.support.Language;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Message;
import arbitro.model.cohort.Flag;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.ToolchainSpec;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses among the languages that a program's files could be in. */
final class Detector {
  private static final int NAMES_SHOWN = 6;
  private static final Comparator<Candidate> STRENGTH =
      Comparator.comparing(Detector::hasNamedMain)
          .thenComparing(Detector::hasCompiledMain)
          .thenComparing(candidate -> !candidate.provided().sources().isEmpty())
          .thenComparingLong(
              candidate ->
                  candidate.claimed().files().values().stream().mapToLong(Blob::size).sum());

  private Detector() {}

  /** The strongest candidate; of equals, the first. */
  static Optional<Candidate> best(List<Candidate> candidates) {
    return candidates.stream()
        .filter(candidate -> !candidate.claimed().isEmpty())
        .max(STRENGTH)
        .or(() -> headersOnly(candidates));
  }

  /** The flag {@code several-mains}, when neither the exercise nor a provided main decided. */
  static List<Flag> flags(Candidate best, List<Candidate> candidates) {
    List<Candidate> others =
        candidates.stream()
            .filter(each -> !each.equals(best) && !each.claimed().isEmpty())
            .toList();
    if ((others.isEmpty() && best.sources().files().size() < 2)
        || commandsDecide(best.settings().commands())) {
      return List.of();
    }
    Optional<Mains> chosen =
        Mains.of(best.language(), best.sources(), best.provided().sources(), best.settings());
    if (chosen.isEmpty() || chosen.get().prescribed()) {
      return List.of();
    }
    Set<String> passedOver = new TreeSet<>(chosen.get().others());
    others.stream()
        .filter(Detector::hasCompiledMain)
        .forEach(other -> passedOver.addAll(other.language().mains(other.claimed())));
    passedOver.remove(chosen.get().winner());
    return passedOver.isEmpty()
        ? List.of()
        : List.of(
            new Flag(
                "several-mains",
                "Several files have a main: "
                    + chosen.get().winner()
                    + " was graded, not "
                    + listed(passedOver)
                    + "."));
  }

  /** Says what was found and what was expected. */
  static Message whyNone(FileTree files, List<Candidate> accepted, Collection<Language> all) {
    String expected = accepted.stream().map(Detector::expected).collect(Collectors.joining(", "));
    if (files.isEmpty()) {
      return Message.of("language.no-files", expected);
    }
    return all.stream()
        .filter(language -> accepted.stream().noneMatch(each -> each.language().equals(language)))
        .filter(language -> !Candidate.of(language, files, BuildSpec.PLAIN).claimed().isEmpty())
        .findFirst()
        .map(
            language ->
                Message.of("language.not-accepted", language.description().name(), expected))
        .orElseGet(
            () -> Message.of("language.no-source", listed(files.files().keySet()), expected));
  }

  /** Headers alone are a program where the exercise provides the rest. */
  private static Optional<Candidate> headersOnly(List<Candidate> candidates) {
    return candidates.stream()
        .filter(candidate -> !candidate.sources().isEmpty())
        .filter(
            candidate ->
                candidate.sources().files().keySet().stream()
                    .anyMatch(path -> !FileTree.suffixOf(path).equals(".c")))
        .max(
            Comparator.comparing((Candidate candidate) -> !candidate.provided().claimed().isEmpty())
                .thenComparing(
                    candidate ->
                        candidate
                            .language()
                            .description()
                            .id()
                            .equals(Dialect.ofHeaders(candidate.sources()).id())));
  }

  /** Commands that never ask for the main, such as a Makefile's, choose it themselves. */
  private static boolean commandsDecide(ToolchainSpec.Commands commands) {
    return !commands.build().isEmpty()
        && Stream.concat(commands.build().stream(), commands.run().stream())
            .noneMatch(word -> word.contains("{main}"));
  }

  private static boolean hasNamedMain(Candidate candidate) {
    return candidate.claimed().files().keySet().stream()
        .anyMatch(Mains.named(candidate.settings()));
  }

  private static boolean hasCompiledMain(Candidate candidate) {
    return !candidate.language().description().script()
        && !candidate.language().mains(candidate.claimed()).isEmpty();
  }

  private static String expected(Candidate candidate) {
    Description about = candidate.language().description();
    List<String> only = candidate.settings().only();
    return about.name()
        + " ("
        + (only.isEmpty() ? about.suffixes().get(0) : String.join(", ", only))
        + ")";
  }

  private static String listed(Collection<String> paths) {
    return paths.stream().limit(NAMES_SHOWN).map(Diagnostics::cut).collect(Collectors.joining(", "))
        + (paths.size() > NAMES_SHOWN ? ", …" : "");
  }
}
