package arbitro.exercise.pack;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Program;
import arbitro.model.spec.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The files of an exercise being written. A checker or an overlay gets in only when a test uses it.
 */
final class Contents {
  private static final String PROVIDED = "provided";

  private final Map<String, Blob> files = new HashMap<>();
  private final Map<Program, String> checkers = new HashMap<>();
  private final Map<Overlay, String> overlays = new HashMap<>();
  private final Namer checkerNames = new Namer();
  private final Namer overlayNames = new Namer();

  void add(String path, Blob content) {
    files.put(path, content);
  }

  void add(String folder, FileTree tree) {
    files.putAll(tree.movedTo(folder).files());
  }

  /** The folder of a checker. */
  String folderOf(Program checker) {
    return checkers.computeIfAbsent(
        checker,
        unused -> {
          String folder = checkerNames.name("checker");
          add(folder, checker.files());
          return folder;
        });
  }

  /**
   * The folders that a setting must list for these overlays: all but the one that always applies.
   */
  List<String> foldersOf(List<Overlay> list) {
    return list.stream()
        .filter(
            overlay ->
                !overlay.common().isEmpty()
                    || !overlay.byLanguage().values().stream().allMatch(FileTree::isEmpty))
        .map(overlay -> overlays.computeIfAbsent(overlay, this::place))
        .filter(folder -> !folder.equals(PROVIDED))
        .toList();
  }

  FileTree tree() {
    return FileTree.of(files);
  }

  /** Away from the folders that mean something, such as {@code tests} and {@code solution}. */
  private String place(Overlay overlay) {
    String folder =
        overlay.path().equals(PROVIDED)
            ? PROVIDED
            : "overlays/" + overlayNames.name(overlay.path());
    add(folder, overlay.common());
    overlay.byLanguage().forEach((language, tree) -> add(folder + "/" + language, tree));
    return folder;
  }
}
