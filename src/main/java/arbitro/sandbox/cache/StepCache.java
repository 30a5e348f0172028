package arbitro.sandbox.cache;

import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.model.Memo;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Outcomes by Step, and shared folders by key. */
public final class StepCache implements AutoCloseable {
  public static final long DEFAULT_CAP_BYTES = 2048 * Limits.MIB;
  private static final int SHELVES_IN_MEMORY = 64;

  private final Store store;
  private final OutcomeCodec codec;
  private final Optional<SharedFolders> lasting;
  private final Map<Hash, Shelf> shelves = new LinkedHashMap<>(16, 0.75f, true);
  private final Memo<Hash, Path> folders = new Memo<>();

  private StepCache(Store store, Optional<SharedFolders> lasting) {
    this.store = store;
    this.codec = new OutcomeCodec(store);
    this.lasting = lasting;
  }

  /** A cache that reads nothing from earlier runs and leaves nothing to later ones. */
  public static StepCache none() {
    return new StepCache(Store.NONE, Optional.empty());
  }

  public static StepCache open(Path folder) {
    return open(folder, DEFAULT_CAP_BYTES, warning -> {});
  }

  /** A cache in a folder. {@code warn} hears, once, when that cannot be written. */
  public static StepCache open(Path folder, long capBytes, Consumer<String> warn) {
    return new StepCache(
        new DiskStore(folder.resolve("steps"), capBytes, warn),
        Optional.of(new SharedFolders(folder.toAbsolutePath().resolve("shared"))));
  }

  Optional<Outcome> get(Hash program, Hash key) {
    return shelf(program).get(key).flatMap(codec::decode);
  }

  void put(Hash program, Hash key, Outcome outcome) {
    codec.encode(outcome).ifPresent(value -> shelf(program).put(key, value));
  }

  Path shared(Hash key, Supplier<FileTree> fill) {
    return folders.get(
        key,
        () -> lasting.flatMap(kept -> kept.find(key)).orElseGet(() -> create(key, fill.get())));
  }

  Optional<Path> existing(Hash key) {
    return lasting.flatMap(kept -> kept.find(key));
  }

  @Override
  public void close() {
    store.trim();
  }

  private Path create(Hash key, FileTree content) {
    try {
      if (lasting.isPresent()) {
        return lasting.get().create(key, content);
      }
    } catch (IOException ignored) {
      // A read-only cache: the folder need only outlive this run.
    }
    try {
      return new SharedFolders(Scratch.folder().resolve("shared")).create(key, content);
    } catch (IOException e) {
      throw new JudgeException(
          "cannot write to the temporary folder (is the disk full?): " + e.getMessage(), e);
    }
  }

  private synchronized Shelf shelf(Hash program) {
    Shelf shelf = shelves.computeIfAbsent(program, unused -> new Shelf(store, program + ".steps"));
    if (shelves.size() > SHELVES_IN_MEMORY) {
      shelves.remove(shelves.keySet().iterator().next());
    }
    return shelf;
  }
}
