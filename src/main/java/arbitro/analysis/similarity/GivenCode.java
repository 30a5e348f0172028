package arbitro.analysis.similarity;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Program;
import arbitro.model.Text;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Overlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Code that the instructor handed out, which never counts, wherever a student pastes it. */
final class GivenCode {
  private static final Pattern FENCED = Pattern.compile("(?ms)^ *```[^\\n]*\\n(.*?)^ *```");

  private final Set<Overlay> overlays = new HashSet<>();
  private final List<Blob> texts = new ArrayList<>();
  private final Map<String, long[]> hashesByLanguage = new HashMap<>();

  /**
   * The exercise's provided files and the code blocks of its statement.
   *
   * @param starters further code that was handed out
   */
  GivenCode(Exercise exercise, List<Program> starters) {
    exercise.groups().stream()
        .flatMap(Group::casesAndTemplates)
        .flatMap(test -> test.build().overlays())
        .forEach(overlays::add);
    starters.forEach(starter -> texts.addAll(starter.files().files().values()));
    FENCED
        .matcher(statementOf(exercise))
        .results()
        .forEach(block -> texts.add(Blob.of(block.group(1))));
  }

  boolean has(String language, Gram gram) {
    return Arrays.binarySearch(
            hashesByLanguage.computeIfAbsent(language, this::hashes), gram.hash())
        >= 0;
  }

  private long[] hashes(String language) {
    Stream<FileTree> loose = texts.stream().map(text -> FileTree.of("given", text));
    List<FileTree> trees =
        Stream.concat(overlays.stream().map(overlay -> overlay.filesFor(language)), loose).toList();
    return Grams.hashes(
        trees.stream()
            .distinct()
            .flatMap(tree -> Grams.of(language, textFiles(tree)).stream())
            .toList());
  }

  private static FileTree textFiles(FileTree tree) {
    return tree.filter(path -> !Text.isBinary(tree.get(path).orElseThrow().bytes()));
  }

  private static String statementOf(Exercise exercise) {
    Path file = exercise.folder().resolve("statement.md");
    try {
      return Files.isRegularFile(file) ? Text.clean(Files.readAllBytes(file)) : "";
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read. Check its permissions", e);
    }
  }
}
