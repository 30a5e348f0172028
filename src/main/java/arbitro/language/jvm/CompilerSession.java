package arbitro.language.jvm;

import arbitro.language.support.Builds;
import arbitro.language.support.Project;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import arbitro.sandbox.Toolchain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The judge's end of the conversation with one {@link CompileServer}. */
final class CompilerSession implements AutoCloseable {
  // The server bounds each compilation itself; these only bound its whole life.
  private static final Limits LIFE =
      Limits.of(Duration.ofHours(1), Builds.LIMITS.memoryBytes(), 32 * Limits.MIB);
  private static final String HOME = Project.PRIVATE + "-server";

  private final Running server;
  private long received;

  CompilerSession(Jdk jdk, Toolchain toolchain, Sandbox sandbox) {
    List<String> arguments = new ArrayList<>(Javac.JVM_OPTIONS);
    arguments.addAll(List.of("-cp", HOME, CompileServer.class.getName()));
    Step step =
        Builds.step(
            jdk.tool("java").command(arguments),
            Guests.classFiles(CompileServer.class).movedTo(HOME),
            List.of(),
            toolchain);
    this.server = sandbox.start(step.withLimits(LIFE), Sandbox.Streams.PIPES);
  }

  /** Empty unless javac came to its ordinary end, with or without errors. */
  Optional<Outcome> compile(FileTree files, List<String> arguments, String outputFolder) {
    try {
      Map<String, byte[]> contents = new TreeMap<>();
      files.files().forEach((path, content) -> contents.put(path, content.bytes()));
      ByteArrayOutputStream request = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(request);
      out.writeUTF(outputFolder);
      out.writeInt(arguments.size());
      for (String argument : arguments) {
        out.writeUTF(argument);
      }
      CompileServer.writeFiles(out, contents);
      server.send(request.toByteArray());
      return outcome(new DataInputStream(new ByteArrayInputStream(reply())));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /**
   * The sandbox keeps all that a program prints, so a server is retired before that grows large.
   */
  boolean isWorn() {
    return received > LIFE.outputBytes() / 4;
  }

  @Override
  public void close() {
    server.close();
  }

  /** Reads a length and then that many bytes. */
  private byte[] reply() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    long expected = Long.MAX_VALUE;
    while (bytes.size() < expected) {
      Running.Event event = server.next();
      if (event instanceof Running.Ended) {
        throw new IOException("the compiler has ended");
      }
      if (event instanceof Running.Printed printed) {
        bytes.writeBytes(printed.bytes().bytes());
      }
      if (expected == Long.MAX_VALUE && bytes.size() >= Integer.BYTES) {
        expected = Integer.BYTES + (long) ByteBuffer.wrap(bytes.toByteArray()).getInt();
      }
      if (expected != Long.MAX_VALUE
          && (expected < Integer.BYTES || expected > LIFE.outputBytes())) {
        throw new IOException("the compiler printed something other than a reply");
      }
    }
    received += bytes.size();
    return Arrays.copyOfRange(bytes.toByteArray(), Integer.BYTES, bytes.size());
  }

  private static Optional<Outcome> outcome(DataInputStream in) throws IOException {
    int status = in.readInt();
    Blob messages = Blob.of(in.readNBytes(in.readInt()));
    Map<String, Blob> classes = new HashMap<>();
    CompileServer.readFiles(in).forEach((path, content) -> classes.put(path, Blob.of(content)));
    boolean ordinary =
        status == 0 || (status == 1 && !messages.text().contains("error while writing"));
    return ordinary
        ? Optional.of(
            new Outcome(
                Outcome.Ending.EXITED,
                status,
                Blob.EMPTY,
                messages,
                FileTree.of(classes),
                Outcome.Usage.NONE))
        : Optional.empty();
  }
}
