package arbitro.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Runs inside the sandbox, alone, and compiles one program after another. Nothing passes between
 * them: no student's code runs here, each gets a new javac context, and its files are then deleted.
 */
public final class CompileServer {
  private static final int PATIENCE_SECONDS = 20;
  private static final int MESSAGE_BYTES = 64 * 1024;

  private CompileServer() {}

  /**
   * Answers requests until its input ends. Any failure ends it, and the judge then does without.
   */
  public static void main(String[] args) throws IOException {
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    DataOutputStream out = new DataOutputStream(new FileOutputStream(FileDescriptor.out));
    Set<Path> own = Set.copyOf(everything());
    while (true) {
      Path output = Path.of(in.readUTF());
      String[] arguments = new String[in.readInt()];
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = in.readUTF();
      }
      Files.createDirectories(output);
      for (Map.Entry<String, byte[]> file : readFiles(in).entrySet()) {
        Path path = Path.of(file.getKey()).toAbsolutePath();
        Files.createDirectories(path.getParent());
        Files.write(path, file.getValue());
      }
      byte[] reply = compile(javac, arguments, output);
      for (Path path : everything()) {
        if (!own.contains(path)) {
          Files.delete(path);
        }
      }
      out.write(
          ByteBuffer.allocate(Integer.BYTES + reply.length)
              .putInt(reply.length)
              .put(reply)
              .array());
    }
  }

  static void writeFiles(DataOutputStream out, Map<String, byte[]> files) throws IOException {
    out.writeInt(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      out.writeUTF(file.getKey());
      out.writeInt(file.getValue().length);
      out.write(file.getValue());
    }
  }

  static Map<String, byte[]> readFiles(DataInputStream in) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(in.readUTF(), in.readNBytes(in.readInt()));
    }
    return files;
  }

  private static byte[] compile(ToolProvider javac, String[] arguments, Path output)
      throws IOException {
    StringWriter printed = new StringWriter();
    PrintWriter writer = new PrintWriter(printed);
    Thread watchdog = new Thread(CompileServer::haltWhenLate);
    watchdog.setDaemon(true);
    watchdog.start();
    int status = javac.run(writer, writer, arguments);
    watchdog.interrupt();
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path path : everything()) {
      if (path.startsWith(output) && Files.isRegularFile(path)) {
        classes.put(path.toString().replace(File.separatorChar, '/'), Files.readAllBytes(path));
      }
    }
    byte[] messages = printed.toString().getBytes(UTF_8);
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(reply);
    out.writeInt(status);
    out.writeInt(Math.min(messages.length, MESSAGE_BYTES));
    out.write(messages, 0, Math.min(messages.length, MESSAGE_BYTES));
    writeFiles(out, classes);
    return reply.toByteArray();
  }

  private static void haltWhenLate() {
    try {
      TimeUnit.SECONDS.sleep(PATIENCE_SECONDS);
      Runtime.getRuntime().halt(1);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** All in the working folder, each file before its folder. */
  private static List<Path> everything() throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of(""))) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
