package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One command on some files: a build or a run. Its outcome depends on these fields alone, which is
 * what makes it safe to cache.
 *
 * @param command the first word is an absolute host path, or a path inside the working folder
 * @param env added to a small fixed environment; nothing of the judge's own is inherited
 * @param program the files that start in a fresh working folder, all executable
 * @param files more files laid over those: the ones that change from test to test
 * @param collect paths to bring back from the working folder. One that ends in {@code /} brings a
 *     whole folder, which exists, empty, from the start; {@code ./} brings everything
 */
public record Step(
    List<String> command,
    Map<String, String> env,
    FileTree program,
    FileTree files,
    Blob input,
    List<String> collect,
    Limits limits,
    Toolchain toolchain,
    Profile profile) {
  /** What kind of process this is, which decides what it may do. */
  public enum Profile {
    /** A compiler or a build tool: it starts other programs and writes large files. */
    BUILD,
    /** A program under test, or one of the exercise's own. */
    RUN,
    /** A program whose leak checker must trace it at exit. */
    RUN_TRACED
  }

  public Step {
    command = List.copyOf(command);
    env = Collections.unmodifiableMap(new TreeMap<>(env));
    collect = List.copyOf(collect);
  }

  public Step withLimits(Limits newLimits) {
    return new Step(command, env, program, files, input, collect, newLimits, toolchain, profile);
  }

  public Step withCollect(List<String> paths) {
    return new Step(command, env, program, files, input, paths, limits, toolchain, profile);
  }
}
