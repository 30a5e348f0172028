package arbitro.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.cli.Context;
import arbitro.cli.Main;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.sandbox.Scratch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs the real command line inside the test's JVM, on a cache that all tests share. */
public record Cli(Path folder, Map<String, String> env, String input, Set<String> terminals) {
  /** The root of the project. */
  public static final Path PROJECT = Path.of("").toAbsolutePath();

  /** What a command printed, and its exit code. */
  public record Result(int exit, String out, String err) {}

  /** A command line whose current folder is {@code folder}. */
  public static Cli in(Path folder) {
    return new Cli(
        folder.toAbsolutePath(),
        Map.of("ARBITRO_CACHE", Scratch.folder().resolve("test-cache").toString()),
        "",
        Set.of());
  }

  public Cli with(String variable, String value) {
    Map<String, String> more = new HashMap<>(env);
    more.put(variable, value);
    return new Cli(folder, more, input, terminals);
  }

  public Cli typing(String text) {
    return new Cli(folder, env, text, terminals);
  }

  public Cli onTerminal() {
    return new Cli(folder, env, input, Set.of("in", "out", "err"));
  }

  public Result run(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = Main.run(context(out, err), args);
    Result result = new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    if ((result.out() + result.err()).replaceAll("\\s+", " ").contains("no working Python")) {
      Tools.require("python3");
    }
    return result;
  }

  /** The context of a command that writes to these streams. */
  public Context context(OutputStream out, OutputStream err) {
    Map<String, String> all = new HashMap<>(env);
    all.put("ARBITRO_DEBUG", "1");
    return new Context(
        folder,
        all,
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8),
        terminals);
  }

  /** The same command as a process of its own, for tests that kill it or change its world. */
  public ProcessBuilder process(String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putAll(env);
    return builder;
  }

  /** Writes a file below the folder, making its parents. */
  public Cli write(String path, String content) {
    return write(path, content.getBytes(UTF_8));
  }

  public Cli write(String path, byte[] content) {
    try {
      FileTree.of(path, Blob.of(content)).writeTo(folder);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String read(String path) {
    try {
      return Files.readString(folder.resolve(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The rows of a CSV file below the folder, each by column name. */
  public List<Map<String, String>> csv(String path) {
    try (CSVParser rows =
        CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(read(path)))) {
      return rows.stream().map(CSVRecord::toMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
