package arbitro.exercise.yaml;

import arbitro.model.InputException;
import arbitro.model.Text;
import arbitro.model.Units;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads a YAML file, and puts the parser's complaints in terms of the file's lines. */
public final class Yaml {
  private static final int MAX_BYTES = 1 << 20;

  private Yaml() {}

  public static Node read(Path file) {
    return read(file, UnaryOperator.identity());
  }

  /** Reads the file once {@code filter} has been through its text. */
  public static Node read(Path file, UnaryOperator<String> filter) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read. Check that it is a file you may read.", e);
    }
    if (bytes.length > MAX_BYTES) {
      throw new InputException(
          file
              + ": larger than "
              + Units.showBytes(MAX_BYTES)
              + ", the limit for YAML. Keep test data in files of its own.");
    }
    // Text pasted from a web page has no-break spaces, which YAML would make part of a key.
    return parse(file.toString(), filter.apply(Text.clean(bytes).replace('\u00a0', ' ')));
  }

  private static Node parse(String file, String text) {
    // One buffer for the whole text: refills are quadratic, and can split a surrogate pair.
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 2).build();
    try {
      return new TreeBuilder(file, new Parse(settings).parseString(text).iterator()).document();
    } catch (MarkedYamlEngineException e) {
      throw syntaxError(file, text, e);
    } catch (ReaderException e) {
      String before = text.substring(0, Math.max(0, text.indexOf(e.getCodePoint())));
      int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
      throw new Node.Place(file, line, "")
          .error(
              String.format(
                  "the character U+%04X is not allowed in YAML. Remove it, and save the file as plain text.",
                  e.getCodePoint()));
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new InputException(file + ": not valid YAML: " + e.getMessage(), e);
    }
  }

  private static InputException syntaxError(String file, String text, MarkedYamlEngineException e) {
    int line = e.getProblemMark().map(Mark::getLine).orElse(0);
    int start = e.getContextMark().map(Mark::getLine).orElse(line);
    String context =
        start == line ? "" : " (" + e.getContext() + " that starts on line " + (start + 1) + ")";
    String source = text.lines().skip(line).findFirst().orElse("");
    return new Node.Place(file, line + 1, "")
        .error(
            "not valid YAML: "
                + e.getProblem()
                + context
                + ". "
                + mend(source, String.valueOf(e.getContext())));
  }

  private static String mend(String line, String context) {
    if (line.matches(" *\t.*")) {
      return "Indent with spaces, not tabs.";
    }
    if (line.startsWith("```")) {
      return "Remove the ``` lines around the text.";
    }
    if (context.contains("double-quoted")) {
      return "Put text that holds a backslash in 'single quotes'.";
    }
    return "Check the indentation and that brackets and quotes are closed; put text with special characters in quotes.";
  }
}
