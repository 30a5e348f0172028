package arbitro.language.catalog;

import arbitro.language.Build;
import arbitro.language.Source;
import arbitro.language.support.Language;
import arbitro.language.support.Names;
import arbitro.language.support.Project;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.cohort.Flag;
import arbitro.model.spec.BuildSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A program whose language is known.
 *
 * @param submitted all its files, since each spec has its own say on which of them count
 */
record DetectedSource(
    Candidate detected,
    FileTree submitted,
    List<Flag> flags,
    BiFunction<Language, Project, Build> builder)
    implements Source {
  @Override
  public String language() {
    return detected.language().description().id();
  }

  @Override
  public FileTree files() {
    return detected.sources();
  }

  @Override
  public Optional<String> main(BuildSpec spec) {
    return project(spec).main();
  }

  @Override
  public Build build(BuildSpec spec) {
    Project whole = project(spec);
    // A script that is not imported does no harm, and a Makefile knows which files it wants.
    boolean asItIs =
        detected.language().description().script()
            || !whole.settings().commands().build().isEmpty();
    List<Project> attempts = asItIs ? List.of(whole) : attempts(whole);
    Build first = builder.apply(detected.language(), attempts.get(0));
    if (first instanceof Build.Failed
        && attempts.size() > 1
        && builder.apply(detected.language(), attempts.get(1)) instanceof Build.Built second) {
      return second;
    }
    return first;
  }

  private Project project(BuildSpec spec) {
    Candidate counted =
        spec.equals(detected.spec())
            ? detected
            : Candidate.of(detected.language(), submitted, spec);
    Candidate provided = counted.provided();
    Candidate own = Wrappers.removedFrom(counted, provided);
    Optional<Mains> mains =
        Mains.of(own.language(), own.sources(), provided.sources(), own.settings());
    FileTree sources = own.sources().under(provided.sources());
    return new Project(
        own.sources().filter(path -> provided.sources().get(path).isEmpty()),
        provided.sources(),
        own.data()
            .filter(path -> !clashes(path, sources) && !clashes(path, provided.data()))
            .under(provided.data()),
        mains.map(Mains::winner),
        mains.map(Mains::others).orElse(List.of()),
        spec,
        own.settings());
  }

  /** Whether a file stands where the others need a folder, or the reverse. */
  private static boolean clashes(String path, FileTree others) {
    return others.files().keySet().stream()
        .anyMatch(other -> other.startsWith(path + "/") || path.startsWith(other + "/"));
  }

  /**
   * A file whose main lost is either another program or a module with a trial main. Both readings
   * are tried, the likelier first, and its errors are the ones shown.
   */
  private static List<Project> attempts(Project whole) {
    List<String> losers = whole.otherMains().stream().filter(whole.own()::has).toList();
    if (losers.isEmpty()) {
      return List.of(whole);
    }
    String winner = whole.main().orElseThrow();
    // A folder with a main of its own, such as an older copy, goes whole.
    List<String> folders =
        losers.stream()
            .map(Names::folderOf)
            .filter(folder -> whole.own().has(winner) && !winner.startsWith(folder))
            .toList();
    Project pruned =
        whole.without(path -> losers.contains(path) || folders.stream().anyMatch(path::startsWith));
    if (pruned.own().isEmpty()) {
      return List.of(whole);
    }
    String kept =
        Names.folded(
            pruned.sources().files().values().stream()
                .map(Blob::text)
                .collect(Collectors.joining("\n")));
    boolean needed =
        losers.stream()
            .map(path -> Names.folded(Names.stemOf(path)))
            .anyMatch(
                stem ->
                    !stem.equals("main")
                        && Pattern.compile("\\b" + Pattern.quote(stem) + "\\b")
                            .matcher(kept)
                            .find());
    return needed ? List.of(whole, pruned) : List.of(pruned, whole);
  }
}
