package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;

/** Gathers what a runner says about one Step into its outcome. */
final class Reply {
  private final Wire wire;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final Map<String, ByteArrayOutputStream> files = new HashMap<>();
  private ByteArrayOutputStream file = new ByteArrayOutputStream();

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
        case Wire.DATA -> file.writeBytes(bytes);
        case Wire.PLAIN_FILE -> {
          file = new ByteArrayOutputStream();
          files.put(frame.content().text(), file);
        }
        default -> throw Wire.unexpected(frame);
      }
    }
  }

  Outcome outcome(Wire.Frame ended) {
    Map<String, Blob> collected = new HashMap<>();
    for (Map.Entry<String, ByteArrayOutputStream> each : files.entrySet()) {
      if (FileTree.isSafe(each.getKey())) {
        collected.put(each.getKey(), Blob.of(each.getValue().toByteArray()));
      }
    }
    return new Outcome(
        Wire.ENDINGS.get((int) ended.number(0)),
        (int) ended.number(1),
        Blob.of(output.toByteArray()),
        Blob.of(errors.toByteArray()),
        FileTree.of(collected),
        new Outcome.Usage(
            Duration.of(ended.number(2), ChronoUnit.MICROS),
            Duration.of(ended.number(3), ChronoUnit.MICROS),
            ended.number(4)));
  }
}
