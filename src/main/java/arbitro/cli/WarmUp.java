package arbitro.cli;

import arbitro.exercise.own.OwnFormat;
import arbitro.model.Blob;
import arbitro.model.Hash;
import arbitro.model.Limits;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Policy;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.Worth;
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
    // The first digest loads the security providers, and the first use of a record as a key, or as
    // text, generates classes.
    Set<Object> keys =
        new HashSet<>(List.of(BuildSpec.PLAIN, ToolchainSpec.DEFAULT, Limits.DEFAULT));
    Hash.of(
        Blob.of(keys + " " + Policy.DEFAULT + Worth.DEFAULT + RunSpec.Expectation.DEFAULT).bytes());
  }
}
