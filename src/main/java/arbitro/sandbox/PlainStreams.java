package arbitro.sandbox;

import arbitro.model.Blob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Feeds and drains an ordinary process, a thread for each stream so that none blocks another. */
final class PlainStreams {
  private static final Duration DRAIN_TIME = Duration.ofSeconds(2);

  private final Process process;
  private final long outputLimit;
  private final Consumer<Blob> listener;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Ends errors = new Ends();
  private final ExecutorService feeder = Executors.newSingleThreadExecutor(PlainStreams::daemon);
  private final CountDownLatch drained = new CountDownLatch(2);
  private final AtomicInteger unsent = new AtomicInteger();
  private final AtomicLong traffic = new AtomicLong();
  private volatile boolean flooded;
  private volatile boolean inputClosed;

  PlainStreams(Process process, long outputLimit, Consumer<Blob> listener) {
    this.process = process;
    this.outputLimit = outputLimit;
    this.listener = listener;
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "arbitro-sandbox");
    thread.setDaemon(true);
    return thread;
  }

  void begin() {
    daemon(() -> drain(process.getInputStream(), this::printed)).start();
    daemon(() -> drain(process.getErrorStream(), errors::add)).start();
  }

  private void drain(InputStream stream, Consumer<byte[]> sink) {
    byte[] buffer = new byte[1 << 16];
    try (stream) {
      for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
        sink.accept(Arrays.copyOf(buffer, count));
      }
    } catch (IOException e) {
      // Killing the process closes its streams.
    } finally {
      drained.countDown();
    }
  }

  private void printed(byte[] bytes) {
    int kept = (int) Math.min(bytes.length, outputLimit - output.size());
    if (kept > 0) {
      output.write(bytes, 0, kept);
      listener.accept(Blob.of(Arrays.copyOf(bytes, kept)));
      traffic.incrementAndGet();
    }
    if (kept < bytes.length) {
      flooded = true;
    }
  }

  void send(byte[] bytes) {
    byte[] copy = bytes.clone();
    feed(
        () -> {
          try {
            process.getOutputStream().write(copy);
            process.getOutputStream().flush();
          } catch (IOException e) {
            // A program need not read its input.
          }
        });
  }

  void closeInput() {
    inputClosed = true;
    feed(() -> Folders.closeQuietly(process.getOutputStream()));
  }

  private void feed(Runnable action) {
    unsent.incrementAndGet();
    try {
      feeder.execute(
          () -> {
            action.run();
            traffic.incrementAndGet();
            unsent.decrementAndGet();
          });
    } catch (RejectedExecutionException e) {
      // The program has ended.
    }
  }

  /** A number that grows whenever bytes pass in either direction. */
  long traffic() {
    return traffic.get();
  }

  /** Whether more input may come, and none is on its way. */
  boolean awaitsInput() {
    return !inputClosed && unsent.get() == 0;
  }

  boolean flooded() {
    return flooded;
  }

  /** Reads what an ended process left; a stray child that keeps a stream open is not waited for. */
  void finish() throws InterruptedException {
    feeder.shutdown();
    drained.await(DRAIN_TIME.toMillis(), TimeUnit.MILLISECONDS);
  }

  Blob output() {
    return Blob.of(output.toByteArray());
  }

  Blob errors() {
    return errors.blob();
  }
}
