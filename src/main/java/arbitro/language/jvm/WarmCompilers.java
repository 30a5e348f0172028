package arbitro.language.jvm;

import arbitro.sandbox.Outcome;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import arbitro.sandbox.Toolchain;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** A few compilers that stay alive in the sandbox, which ends them when it closes. */
final class WarmCompilers {
  // Each must be warmed up by itself, and compiling is the smaller part of grading.
  private static final int MOST = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);

  private final Jdk jdk;
  private final Sandbox sandbox;
  private final Semaphore turns = new Semaphore(MOST);
  private final Map<Toolchain, Queue<CompilerSession>> idle = new ConcurrentHashMap<>();

  WarmCompilers(Jdk jdk, Sandbox sandbox) {
    this.jdk = jdk;
    this.sandbox = sandbox;
  }

  /** The outcome that the Step would have. Empty on any trouble: then a fresh javac must decide. */
  Optional<Outcome> compile(Step step, List<String> arguments, String outputFolder) {
    Queue<CompilerSession> sessions =
        idle.computeIfAbsent(step.toolchain(), unused -> new ConcurrentLinkedQueue<>());
    turns.acquireUninterruptibly();
    try {
      CompilerSession session =
          Objects.requireNonNullElseGet(
              sessions.poll(), () -> new CompilerSession(jdk, step.toolchain(), sandbox));
      Optional<Outcome> outcome = session.compile(step.program(), arguments, outputFolder);
      if (outcome.isPresent() && !session.isWorn()) {
        sessions.add(session);
      } else {
        session.close();
      }
      return outcome;
    } finally {
      turns.release();
    }
  }
}
