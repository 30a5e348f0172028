package arbitro.exercise.own;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.disk.Folders;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.model.InputException;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Generation;
import arbitro.model.spec.Group;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Saves an input as a test of the group that generated it, with the same settings. */
public final class TestWriter {
  private static final Set<String> BATCH_KEYS = Set.of("name", "count", "seed", "generator-args");
  private static final int NAME_DIGITS = 8;

  private TestWriter() {}

  /**
   * Writes {@code tests/<group>/audit-<digest>.in}, and returns it. The name comes from the
   * content, so no other test is ever replaced.
   *
   * @param recipe one of the exercise's, or else one whose template is a test with files
   */
  public static Path add(Exercise exercise, Generation recipe, Blob input) {
    String id = recipe.template().id();
    Group group =
        exercise.groups().stream()
            .filter(known -> id.startsWith(known.name() + "/"))
            .findFirst()
            .orElseThrow();
    Path folder =
        Folders.find(exercise.folder(), "tests")
            .orElse(exercise.folder().resolve("tests"))
            .resolve(group.name());
    String name =
        "audit-" + Hash.builder().add(id).add(input.hash()).build().hex().substring(0, NAME_DIGITS);
    int batch = group.recipes().indexOf(recipe);
    try {
      Optional<Blob> settings =
          batch < 0 ? ownSettings(folder, id) : batchSettings(exercise, group, batch);
      FileTree files =
          recipe.template().run().files().movedTo(name + ".files").with(name + ".in", input);
      settings.map(yaml -> files.with(name + ".yaml", yaml)).orElse(files).writeTo(folder);
    } catch (IOException e) {
      throw new InputException(
          folder + ": cannot write a test here. Check that it is a folder you may write to.", e);
    }
    return folder.resolve(name + ".in");
  }

  private static Optional<Blob> ownSettings(Path folder, String id) {
    String name = FileTree.nameOf(id);
    return Folders.find(folder, name + ".yaml", name + ".yml").map(DataFiles::clean);
  }

  /** The batch's keys that a test can have too, as they were written. */
  private static Optional<Blob> batchSettings(Exercise exercise, Group group, int index) {
    String manifest = DataFiles.clean(OwnFormat.manifest(exercise.folder()).orElseThrow()).text();
    List<NodeTuple> keys =
        new Compose(LoadSettings.builder().build())
            .composeString(manifest).stream()
                .flatMap(root -> member(root, "groups"))
                .flatMap(groups -> member(groups, group.name()))
                .flatMap(own -> member(own, "generate"))
                .flatMap(
                    batches ->
                        entries(
                            batches instanceof SequenceNode list
                                ? list.getValue().get(index)
                                : batches))
                .filter(entry -> !BATCH_KEYS.contains(keyOf(entry)))
                .toList();
    if (keys.isEmpty()) {
      return Optional.empty();
    }
    DumpSettings plain = DumpSettings.builder().build();
    Node settings = new MappingNode(Tag.MAP, keys, FlowStyle.BLOCK);
    return Optional.of(
        Blob.of(
            new Present(plain)
                .emitToString(new Serialize(plain).serializeOne(settings).iterator())));
  }

  private static Stream<Node> member(Node map, String key) {
    return entries(map).filter(entry -> keyOf(entry).equals(key)).map(NodeTuple::getValueNode);
  }

  private static Stream<NodeTuple> entries(Node node) {
    return node instanceof MappingNode map ? map.getValue().stream() : Stream.empty();
  }

  private static String keyOf(NodeTuple entry) {
    return entry.getKeyNode() instanceof ScalarNode key ? key.getValue() : "";
  }
}
