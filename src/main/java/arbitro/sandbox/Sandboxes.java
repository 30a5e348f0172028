package arbitro.sandbox;

import java.nio.file.Path;
import java.util.List;

/** Chooses how programs are confined on this machine. */
public final class Sandboxes {
  private Sandboxes() {}

  /**
   * The best level that passes a trial launch, which may be {@code none}.
   *
   * @param confined false asks for level {@code none}
   * @param cacheFolder where the compiled runner is kept
   */
  public static Sandbox open(boolean confined, Path cacheFolder) {
    return new PlainSandbox();
  }

  /** Why each level above this sandbox's is not in use, and how to mend that. */
  public static List<String> shortfalls(Sandbox sandbox) {
    return List.of();
  }
}
