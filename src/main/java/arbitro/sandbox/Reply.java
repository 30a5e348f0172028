package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;

/** Gathers what a runner says about one Step into its outcome. */
final class Reply {
  private final Wire wire;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final Map<String, Blob> files = new HashMap<>();

  Reply(Wire wire) {
    this.wire = wire;
  }

  /** Reads to the end of the Step. */
  Outcome outcome() throws IOException {
    Wire.Frame frame = nextEvent();
    while (frame.type() != Wire.ENDED) {
      frame = nextEvent();
    }
    return outcome(frame);
  }

  /** Reads up to the next OUTPUT, WAITING or ENDED. */
  Wire.Frame nextEvent() throws IOException {
    while (true) {
      Wire.Frame frame = wire.next();
      byte[] bytes = frame.content().bytes();
      switch (frame.type()) {
        case Wire.OUTPUT -> {
          output.writeBytes(bytes);
          return frame;
        }
        case Wire.WAITING, Wire.ENDED -> {
          return frame;
        }
        case Wire.ERRORS -> errors.writeBytes(bytes);
        case Wire.FILE_SIZE -> readFile(Math.toIntExact(frame.number(0)));
        default -> throw Wire.unexpected(frame);
      }
    }
  }

  private void readFile(int size) throws IOException {
    String path = wire.expect(Wire.PLAIN_FILE).content().text();
    ByteBuffer content = ByteBuffer.allocate(size);
    while (content.hasRemaining()) {
      content.put(wire.expect(Wire.DATA).content().bytes());
    }
    if (FileTree.isSafe(path)) {
      files.put(path, Blob.of(content.array()));
    }
  }

  Outcome outcome(Wire.Frame ended) {
    return new Outcome(
        Wire.ENDINGS.get((int) ended.number(0)),
        (int) ended.number(1),
        Blob.of(output.toByteArray()),
        Blob.of(errors.toByteArray()),
        FileTree.of(files),
        new Outcome.Usage(
            Duration.of(ended.number(2), ChronoUnit.MICROS),
            Duration.of(ended.number(3), ChronoUnit.MICROS),
            ended.number(4)));
  }
}
