package arbitro.exercise.disk;

import arbitro.model.FileTree;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files that make one test.
 *
 * @param answers pinned outputs by variant; the empty name is the one for every variant
 */
public record TestFiles(String name, Map<Role, Path> parts, Map<String, Path> answers) {
  /** What a file or a folder is to its test, told by its suffix in any letter case. */
  public enum Role {
    INPUT(".in"),
    SETTINGS(".yaml", ".yml"),
    ANSWER(".out", ".ans"),
    FILES(".files"),
    EXPECTED(".expected");

    private final String suffixes;

    Role(String... suffixes) {
      this.suffixes = String.join(" ", suffixes);
    }

    List<String> suffixes() {
      return List.of(suffixes.split(" "));
    }

    /** The role of a file with this name, if it has one. */
    public static Optional<Role> of(String fileName) {
      String suffix = FileTree.suffixOf(fileName);
      return Arrays.stream(values()).filter(role -> role.suffixes().contains(suffix)).findFirst();
    }
  }

  public Optional<Path> get(Role role) {
    return Optional.ofNullable(parts.get(role));
  }

  /** The file that makes the test exist. */
  public Path origin() {
    return get(Role.INPUT).or(() -> get(Role.SETTINGS)).orElseThrow();
  }

  /** The output pinned for this variant, or else for all. */
  public Optional<Path> answer(String variant) {
    return Optional.ofNullable(answers.getOrDefault(variant, answers.get("")));
  }
}
