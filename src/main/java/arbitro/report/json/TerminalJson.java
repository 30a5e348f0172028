package arbitro.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** The frame of what {@code --json} prints: one indented object that starts with its format. */
final class TerminalJson {
  private static final int LAST_PRINTABLE_ASCII = '~';

  /** Writes the object's other members. */
  interface Body {
    void write(JsonOut out) throws IOException;
  }

  private TerminalJson() {}

  /** The object and a newline. */
  static String of(Body body) {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = ResultsJson.FACTORY.createGenerator(text)) {
      // Escapes keep a program's output from acting on the terminal that shows this.
      generator.setHighestNonEscapedChar(LAST_PRINTABLE_ASCII);
      generator.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      generator.writeStartObject();
      body.write(new JsonOut(generator).number("format", ResultsJson.FORMAT));
      generator.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
