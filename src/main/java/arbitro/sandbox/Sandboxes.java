package arbitro.sandbox;

import arbitro.model.InputException;
import arbitro.model.JudgeException;
import arbitro.model.Labelled;
import arbitro.sandbox.Sandbox.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Chooses how programs are confined on this machine. */
public final class Sandboxes {
  private static final String LEVEL_VARIABLE = "ARBITRO_SANDBOX_LEVEL";

  private Sandboxes() {}

  /**
   * The best level that passes a trial launch, which may be {@code none}. The environment variable
   * {@code ARBITRO_SANDBOX_LEVEL} names the best one to try.
   *
   * @param confined false asks for level {@code none}
   * @param cacheFolder where the compiled runner is kept; no program sees it
   */
  public static Sandbox open(boolean confined, Path cacheFolder) {
    String cap = Objects.requireNonNullElse(System.getenv(LEVEL_VARIABLE), "").strip();
    if (!confined || cap.isEmpty()) {
      return open(confined ? Level.NAMESPACES : Level.NONE, cacheFolder);
    }
    Level best =
        Labelled.parse(Level.class, cap)
            .orElseThrow(
                () ->
                    new InputException(
                        LEVEL_VARIABLE
                            + " is \""
                            + cap
                            + "\": set it to namespaces or landlock, or unset it"));
    List<String> shortfalls = new ArrayList<>();
    if (best != Level.NAMESPACES) {
      shortfalls.add(
          LEVEL_VARIABLE
              + " caps the level at "
              + best.label()
              + ": unset it to try the better ones.");
    }
    return open(best, cacheFolder, shortfalls);
  }

  /** The best level, from {@code best} down, that passes a trial launch. */
  public static Sandbox open(Level best, Path cacheFolder) {
    return open(best, cacheFolder, new ArrayList<>());
  }

  private static Sandbox open(Level best, Path cacheFolder, List<String> shortfalls) {
    Sandbox sandbox =
        confined(best, cacheFolder, shortfalls).orElseGet(() -> new PlainSandbox(shortfalls));
    Scratch.closeAtExit(sandbox);
    return sandbox;
  }

  /** Why each level above this sandbox's is not in use, and how to mend that. */
  public static List<String> shortfalls(Sandbox sandbox) {
    if (sandbox instanceof ConfinedSandbox confined) {
      return confined.shortfalls();
    }
    return sandbox instanceof PlainSandbox plain ? plain.shortfalls() : List.of();
  }

  private static Optional<Sandbox> confined(Level best, Path cacheFolder, List<String> shortfalls) {
    if (best == Level.NONE) {
      return Optional.empty();
    }
    if (!System.getProperty("os.name").equals("Linux")) {
      shortfalls.add(
          "Programs can be confined only on Linux: grade in WSL 2, a container or a virtual machine.");
      return Optional.empty();
    }
    // A machine with nowhere to write has no level at all, which is not a shortfall.
    Path scratch = Scratch.root();
    RunnerProgram program = new RunnerProgram(cacheFolder);
    try {
      program.path();
    } catch (JudgeException e) {
      shortfalls.add("Confining programs needs the runner: " + e.getMessage());
      return Optional.empty();
    }
    for (Level level : EnumSet.range(best, Level.LANDLOCK)) {
      RunnerPool pool = new RunnerPool(program, level, List.of(cacheFolder, scratch));
      ConfinedSandbox sandbox = new ConfinedSandbox(level, pool, shortfalls);
      try {
        sandbox.tryOut();
        return Optional.of(sandbox);
      } catch (JudgeException e) {
        sandbox.close();
        shortfalls.add(
            "Level "
                + level.label()
                + " does not work here ("
                + e.getMessage()
                + "). "
                + remedy(level));
      }
    }
    return Optional.empty();
  }

  private static String remedy(Level level) {
    return level == Level.NAMESPACES
        ? "It needs unprivileged user namespaces. On Ubuntu: sudo sysctl"
            + " kernel.apparmor_restrict_unprivileged_userns=0. Elsewhere: set user.max_user_namespaces above 0."
            + " In Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined"
            + " --security-opt systempaths=unconfined."
        : "It needs Linux 5.13 or later with landlock among the kernel's lsm= modules, and a"
            + " temporary folder that is not mounted noexec.";
  }
}
