package arbitro.report.markup;

import arbitro.model.Blob;
import arbitro.report.view.Printable;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the templates in {@code arbitro/templates}. */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withEscaper(Templates::escape)
          .withLoader(name -> new StringReader(source(name)));
  private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

  private Templates() {}

  static void write(String name, Fields fields, Writer out) throws IOException {
    try {
      compiled(name).execute(fields, out);
    } catch (MustacheException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e;
    }
  }

  static String render(String name, Fields fields) {
    return compiled(name).execute(fields);
  }

  private static Template compiled(String name) {
    return COMPILED.computeIfAbsent(name, key -> COMPILER.compile(source(key)));
  }

  private static String source(String name) {
    return Blob.resource("arbitro/templates/" + name).text();
  }

  /** Good for HTML and XML, in text and in attributes; it neutralises control characters too. */
  private static String escape(String raw) {
    String text = Printable.of(raw);
    StringBuilder escaped = null;
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      String entity =
          switch (text.charAt(i)) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\'' -> "&#39;";
            default -> null;
          };
      if (entity != null) {
        escaped =
            (escaped == null ? new StringBuilder() : escaped)
                .append(text, copied, i)
                .append(entity);
        copied = i + 1;
      }
    }
    return escaped == null ? text : escaped.append(text, copied, text.length()).toString();
  }
}
