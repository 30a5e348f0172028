package arbitro.language.support;

import arbitro.language.Build;
import arbitro.language.Executable.Fault;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.spec.RunSpec;
import arbitro.sandbox.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * One programming language. Whatever needs its tools throws {@link arbitro.model.JudgeException}
 * when they are missing, saying what to install; nothing else looks for them.
 */
public interface Language {
  Description description();

  /** Whether a text file, by itself, is evidence of this language. */
  default boolean claims(String path, Blob content) {
    return description().suffixes().contains(FileTree.suffixOf(path));
  }

  /** The files, among these sources, at which a program could start. */
  List<String> mains(FileTree sources);

  Build build(Project project);

  /** Makes a program of the files that the exercise's own build command left. */
  Build adopt(Project project, FileTree made);

  /** What {@code {flags}} stands for in the exercise's own commands. */
  default List<String> flags(Project project) {
    return project.settings().flags();
  }

  /** A run with the variables, options and allowances that any program in this language needs. */
  default Launch.Invocation equip(Project project, Launch.Invocation bare) {
    return bare;
  }

  /** See {@link Executable#fault}. */
  Optional<Fault> fault(Project project, RunSpec run, Outcome outcome);

  /** Its compiler or interpreter. An exercise's own commands look beside it first. */
  Tool tool();

  /** The tool's name and version, in one line. */
  String version();
}
