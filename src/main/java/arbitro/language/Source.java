package arbitro.language;

import arbitro.model.FileTree;
import arbitro.model.cohort.Flag;
import arbitro.model.spec.BuildSpec;
import java.util.List;
import java.util.Optional;

/** A program whose language is known, less the files that don't count. */
public interface Source {
  /** The language's id: {@code c}, {@code cpp}, {@code java}, {@code python} or a declared one. */
  String language();

  /** The program's own source files under their own names, as UTF-8 with LF line ends. */
  FileTree files();

  /** The flag {@code several-mains}, when the fixed rule had to pick one. */
  List<Flag> flags();

  /** The source at which the program starts under a spec, if one has a main. */
  Optional<String> main(BuildSpec spec);

  /**
   * Builds with every overlay of the spec, its parts included.
   *
   * @throws arbitro.model.JudgeException when the language's tools are missing or broken
   */
  Build build(BuildSpec spec);
}
