package arbitro.cli;

import arbitro.exercise.own.OwnFormat;
import arbitro.model.Hash;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.ToolchainSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Start-up is most of a {@code check}, and it is one thread's work. This does on a second core,
 * while picocli reads the arguments, the set-up that nearly every command comes to need.
 */
final class WarmUp implements Runnable {
  private WarmUp() {}

  static void start() {
    Thread thread = new Thread(new WarmUp(), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    OwnFormat.preload();
    // The first digest loads the security providers, and the first use of a record as a key
    // generates classes.
    Set<Object> keys = new HashSet<>(List.of(BuildSpec.PLAIN, ToolchainSpec.DEFAULT));
    Hash.builder().add(keys.size()).build();
  }
}
