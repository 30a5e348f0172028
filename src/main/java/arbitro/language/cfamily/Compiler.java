package arbitro.language.cfamily;

import arbitro.language.support.Builds;
import arbitro.language.support.SearchPath;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Step;
import arbitro.sandbox.Steps;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An installed compiler that is known to work.
 *
 * @param fastLinker the flag that picks a faster linker than the default, if one works
 */
record Compiler(Dialect dialect, Tool tool, String version, List<String> fastLinker) {
  /** The name of a linked program. */
  static final String PROGRAM = File.separatorChar == '\\' ? "program.exe" : "program";

  private static final List<String> LINKERS = List.of("gold", "mold", "lld");
  private static final Pattern MAJOR = Pattern.compile("\\) (\\d{1,3})\\.");
  private static final FileTree PROBE =
      FileTree.of("probe", Blob.of("#include <stdio.h>\nint main(void) { return 0; }\n"));

  /** Its probes are Steps, so after the first time this starts no process. */
  static Compiler find(Dialect dialect, Steps steps, SearchPath path) {
    String name = dialect.compilers().get(0);
    String install =
        "install "
            + name
            + " (Debian and Ubuntu: sudo apt install build-essential; macOS: xcode-select --install)";
    // ccache stands in for compilers under their names, and would write outside the sandbox.
    Tool tool =
        path.all(dialect.compilers())
            .filter(file -> !file.toString().contains("ccache"))
            .findFirst()
            .map(Tool::at)
            .orElseThrow(
                () ->
                    new JudgeException(
                        "no "
                            + dialect.description().name()
                            + " compiler is on the PATH: "
                            + install));
    String complaint = tool.executable() + " does not work: " + install;
    Outcome asked =
        Builds.require(
            steps,
            Builds.step(
                tool.command(List.of("--version")), FileTree.EMPTY, List.of(), tool.toolchain()),
            complaint);
    String version = asked.output().text().lines().findFirst().orElse(name);
    for (String linker : LINKERS) {
      Optional<Tool> found = path.find(List.of("ld." + linker));
      List<String> flags = List.of("-fuse-ld=" + linker);
      if (found.isPresent()) {
        Tool both =
            new Tool(tool.executable(), Tool.both(tool.toolchain(), found.get().toolchain()));
        if (steps.run(probe(dialect, both, flags)).exitedWith(0)) {
          return new Compiler(dialect, both, version, flags);
        }
      }
    }
    Builds.require(steps, probe(dialect, tool, List.of()), complaint);
    return new Compiler(dialect, tool, version, List.of());
  }

  boolean isClang() {
    return version.contains("clang");
  }

  /** Whether it is gcc of this major version or a later one. */
  boolean isGcc(int major) {
    Matcher number = MAJOR.matcher(version);
    return !isClang() && number.find() && Integer.parseInt(number.group(1)) >= major;
  }

  Step step(List<String> arguments, FileTree files, String product) {
    return Builds.step(tool.command(arguments), files, List.of(product), tool.toolchain());
  }

  private static Step probe(Dialect dialect, Tool tool, List<String> flags) {
    List<String> arguments =
        Stream.concat(
                flags.stream(),
                Stream.of("-x", dialect.forCompiler(), "probe", "-o", PROGRAM, "-lm"))
            .toList();
    return Builds.step(tool.command(arguments), PROBE, List.of(), tool.toolchain());
  }
}
