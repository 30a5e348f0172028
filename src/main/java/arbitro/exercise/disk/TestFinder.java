package arbitro.exercise.disk;

import arbitro.exercise.disk.TestFiles.Role;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Sorts files into tests, and refuses those that were meant for a test but belong to none. */
public final class TestFinder {
  /** What Notepad, or a slip, makes of a test file's name. */
  private static final Pattern MISNAMED =
      Pattern.compile(
          ".+\\.((in|out|ans|ya?ml)\\.txt|inn?put|inp|inn|output|ou|answer|(in|out|ans) +)",
          Pattern.CASE_INSENSITIVE);

  private final Collection<String> variants;
  private final Map<String, TestFiles> tests = new TreeMap<>(NaturalOrder::compare);
  private final Map<String, TestFiles> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private TestFinder(Collection<String> variants) {
    this.variants = variants;
  }

  /**
   * The tests, in natural order. Files with no {@link Role} are left out.
   *
   * @param entries files and folders by name
   * @param variants the names that {@code <test>.<variant>.out} may use
   */
  public static List<TestFiles> find(Map<String, Path> entries, Collection<String> variants) {
    TestFinder finder = new TestFinder(variants);
    entries.forEach(TestFinder::requireWellNamed);
    // Inputs come first, so that every other file can find its test.
    for (Role role : Role.values()) {
      entries.forEach(
          (name, path) -> {
            if (Role.of(name).equals(Optional.of(role))) {
              finder.add(role, stem(name), path);
            }
          });
    }
    return List.copyOf(finder.tests.values());
  }

  private static void requireWellNamed(String name, Path path) {
    if (MISNAMED.matcher(name).matches()) {
      throw new InputException(
          path
              + ": looks like a test's file, but would not be used. Rename it to end in .in, .out or .yaml (Windows may be hiding a .txt), or remove it.");
    }
  }

  private void add(Role role, String name, Path path) {
    if (Files.isDirectory(path) != (role == Role.FILES || role == Role.EXPECTED)) {
      throw new InputException(
          path
              + ": must be a "
              + (Files.isDirectory(path) ? "file, not a folder" : "folder of files, not a file")
              + ". Replace or rename it.");
    }
    if (role == Role.ANSWER) {
      addAnswer(name, path);
      return;
    }
    if (role == Role.INPUT
        ? !tests.containsKey(name)
        : role == Role.SETTINGS && named(name).isEmpty()) {
      TestFiles test = new TestFiles(name, new EnumMap<>(Role.class), new HashMap<>());
      tests.put(name, test);
      inAnyCase.put(name, test);
    }
    Path earlier = named(name).orElseThrow(() -> stray(path, name)).parts().put(role, path);
    if (earlier != null) {
      throw twice(path, earlier);
    }
  }

  private void addAnswer(String name, Path path) {
    String variant =
        named(name).isPresent()
            ? ""
            : variants.stream().filter(known -> name.endsWith("." + known)).findFirst().orElse("");
    String testName =
        variant.isEmpty() ? name : name.substring(0, name.length() - variant.length() - 1);
    Path earlier =
        named(testName).orElseThrow(() -> stray(path, testName)).answers().put(variant, path);
    if (earlier != null && !DataFiles.clean(earlier).equals(DataFiles.clean(path))) {
      throw twice(path, earlier);
    }
  }

  private Optional<TestFiles> named(String name) {
    return Optional.ofNullable(tests.getOrDefault(name, inAnyCase.get(name)));
  }

  private InputException stray(Path path, String name) {
    String mend = "Add " + FileTree.nameOf(name) + ".in beside it (it may be empty), or remove it.";
    if (variants.stream().anyMatch(variant -> !variant.isEmpty())
        && named(stem(name)).isPresent()) {
      mend += " The variants are: " + String.join(", ", variants) + ".";
    }
    return new InputException(path + ": belongs to no test. " + mend);
  }

  private static InputException twice(Path path, Path earlier) {
    return new InputException(
        path + ": the test already has " + Folders.name(earlier) + ". Keep one of them.");
  }

  private static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }
}
