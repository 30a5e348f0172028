package arbitro.language.support;

import arbitro.model.FileTree;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.ToolchainSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A program laid out for one build. Sources are UTF-8 with LF line ends.
 *
 * @param own the program's sources that no provided file replaces
 * @param provided the exercise's sources
 * @param data the files that are no source, own and provided; no stray binary is among the own
 * @param main the source at which the program starts
 * @param otherMains sources whose own main must give way
 */
public record Project(
    FileTree own,
    FileTree provided,
    FileTree data,
    Optional<String> main,
    List<String> otherMains,
    BuildSpec spec,
    ToolchainSpec settings) {
  /** The folder, in a working folder, for the judge's own files. */
  public static final String PRIVATE = ".arbitro";

  public FileTree sources() {
    return own.under(provided);
  }

  /** The same project less some of its own sources. */
  public Project without(Predicate<String> dropped) {
    List<String> mains = otherMains.stream().filter(dropped.negate()).toList();
    return new Project(own.filter(dropped.negate()), provided, data, main, mains, spec, settings);
  }

  /** The own source that a tool means by a path, which may start with a scratch folder. */
  public Optional<String> ownFile(String reported) {
    return Names.meant(reported, sources().files().keySet()).filter(own::has);
  }
}
