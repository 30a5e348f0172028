package arbitro.sandbox;

import arbitro.model.FileTree;
import arbitro.model.Hash;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs Steps through the cache. Safe for many threads. */
public interface Steps {
  /** The Step's outcome, from the cache or else from the sandbox. */
  Outcome run(Step step);

  /**
   * The same for a Step that is carried out in a way of its own, such as a dialogue or a warm
   * compiler. {@code how} may be called more than once, and must not run other Steps through this
   * object.
   *
   * @param identity all that the outcome depends on beyond the Step itself
   */
  Outcome run(Step step, String identity, Function<Step, Outcome> how);

  /**
   * A host folder for files too large to copy into each Step, to be named in {@link
   * Toolchain#readable}. {@code fill} makes its content, only when no earlier run has.
   *
   * @param key covers everything that the content depends on
   */
  Path shared(Hash key, Supplier<FileTree> fill);

  /** The folder that {@link #shared} gives for a key, only if it has been made already. */
  Optional<Path> existing(Hash key);

  /** The sandbox underneath, for dialogues. */
  Sandbox sandbox();
}
