package arbitro.sandbox;

import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome.Ending;
import arbitro.sandbox.Sandbox.Streams;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One Step at level {@code none}, watched by a thread of its own. */
final class PlainRun implements Running {
  private static final long TICK_MILLIS = 10;
  private static final int TICKS_PER_DISCOVERY = 10;
  private static final int SIGNAL_BASE = 128;
  private static final int LAST_SIGNAL = 31;
  private static final int SIGINT = 2;
  private static final long INTERRUPT_MILLIS = 500;
  private static final long NEARLY_FULL = 32 * Limits.MIB;
  // Windows' access violation, stack overflow, division by zero and fail-fast, as POSIX signals.
  private static final Map<Integer, Integer> WINDOWS_CRASHES =
      Map.of(0xC0000005, 11, 0xC00000FD, 11, 0xC0000094, 8, 0xC0000409, 6);

  private final Step step;
  private final boolean watched;
  private final Consumer<PlainRun> whenOver;
  private final Path folder = Scratch.newFolder("step");
  private final Process process;
  private final ProcessTree tree;
  private final PlainStreams streams;
  private final long started;
  private final Quiet quiet = new Quiet();
  // An empty entry says that the outcome is ready.
  private final BlockingQueue<Optional<Event>> events = new LinkedBlockingQueue<>();
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private volatile boolean stopped;
  private volatile boolean abandoned;
  private boolean over;
  private Duration cpu = Duration.ZERO;

  /** {@code connection} is empty when the input is the Step's own. */
  PlainRun(Step step, Optional<Streams> connection, Consumer<PlainRun> whenOver) {
    this.step = step;
    this.watched = connection.isPresent() && connection.get() != Streams.PIPES;
    this.whenOver = whenOver;
    try {
      process = PlainLaunch.start(step, connection, folder);
    } catch (IOException | InvalidPathException e) {
      Scratch.delete(folder);
      throw new JudgeException("cannot run " + step.command().get(0) + ": " + e.getMessage(), e);
    } catch (JudgeException e) {
      Scratch.delete(folder);
      throw e;
    }
    started = System.nanoTime();
    tree = new ProcessTree(process.toHandle());
    streams =
        new PlainStreams(
            process,
            step.limits().outputBytes(),
            bytes -> events.add(Optional.of(new Printed(bytes))));
  }

  void begin() {
    streams.begin();
    PlainStreams.daemon(this::supervise).start();
  }

  private void supervise() {
    try {
      Outcome result;
      try {
        result = conclude(watch());
      } finally {
        tree.kill();
        Scratch.delete(folder);
      }
      outcome.complete(result);
    } catch (IOException | InterruptedException | RuntimeException e) {
      outcome.completeExceptionally(e);
    }
    events.add(Optional.empty());
    whenOver.accept(this);
  }

  /** Waits for the process to exit, or for a reason to kill it. */
  private Ending watch() throws InterruptedException {
    for (int tick = 1; !process.waitFor(TICK_MILLIS, TimeUnit.MILLISECONDS); tick++) {
      if (tick % TICKS_PER_DISCOVERY == 0) {
        tree.discover();
      }
      cpu = tree.cpu();
      if (stopped) {
        return Ending.STOPPED;
      } else if (streams.flooded()) {
        return Ending.OUTPUT_LIMIT;
      } else if (cpu.compareTo(step.limits().time()) > 0) {
        return Ending.CPU_LIMIT;
      } else if (wall().compareTo(step.limits().wall()) > 0) {
        return Ending.WALL_LIMIT;
      }
      if (watched
          && quiet.begins(
              elapsed(), streams.traffic(), cpu, !streams.awaitsInput() || tree.isRunnable())) {
        events.add(Optional.of(new Waiting()));
      }
    }
    return Ending.EXITED;
  }

  private Outcome conclude(Ending reason) throws InterruptedException, IOException {
    Outcome.Usage usage = new Outcome.Usage(cpu, wall(), 0);
    tree.kill();
    int status = process.waitFor();
    streams.finish();
    if (signalOf(status) == SIGINT) {
      // Ctrl-C reaches programs before the judge knows of it, and is no fault of theirs.
      Thread.sleep(INTERRUPT_MILLIS);
    }
    boolean mayHaveLostWrites = status != 0 || !step.collect().isEmpty();
    if (reason == Ending.EXITED
        && mayHaveLostWrites
        && folder.toFile().getUsableSpace() < NEARLY_FULL) {
      throw new IOException("the disk that holds " + folder + " is full");
    }
    if (abandoned) {
      throw new IOException("the sandbox was closed");
    }
    Optional<FileTree> files = Collected.from(PlainLaunch.box(folder), step);
    int signal = signalOf(status);
    Ending ending = reason;
    if (streams.flooded() || files.isEmpty()) {
      ending = Ending.OUTPUT_LIMIT;
    } else if (reason == Ending.EXITED && signal != 0) {
      ending = Ending.SIGNALLED;
    }
    return new Outcome(
        ending,
        signal != 0 ? signal : status,
        streams.output(),
        streams.errors(),
        files.orElse(FileTree.EMPTY),
        usage);
  }

  /** Java reports a signal as 128 plus its number, just like an exit with that status. */
  private static int signalOf(int status) {
    if (PlainLaunch.WINDOWS) {
      return WINDOWS_CRASHES.getOrDefault(status, 0);
    }
    return status > SIGNAL_BASE && status <= SIGNAL_BASE + LAST_SIGNAL ? status - SIGNAL_BASE : 0;
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  private Duration wall() {
    return elapsed().minus(quiet.spent());
  }

  @Override
  public Event next() {
    try {
      Optional<Event> event = over ? Optional.empty() : events.take();
      over = event.isEmpty();
      return over ? new Ended(outcome.get()) : event.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new JudgeException("interrupted while running " + step.command().get(0), e);
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new JudgeException(
          "cannot finish " + step.command().get(0) + ": " + cause.getMessage(), cause);
    }
  }

  @Override
  public void send(byte[] bytes) {
    streams.send(bytes);
  }

  @Override
  public void closeInput() {
    streams.closeInput();
  }

  @Override
  public void stop() {
    stopped = true;
  }

  /** Ends the run with no outcome, so that nobody takes it for the program's own doing. */
  void abandon() {
    abandoned = true;
    close();
  }

  @Override
  public void close() {
    stop();
    outcome.handle((result, failure) -> true).join();
  }
}
