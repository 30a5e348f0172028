package arbitro.judge.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.Blob;
import arbitro.model.Message;
import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Comparison.Mode;
import java.util.Objects;
import java.util.Optional;

/**
 * How an output differs from the expected one.
 *
 * @param message where they part, in one sentence
 */
public record Mismatch(Cause cause, Message message, Difference difference) {
  /** Enough for a whole frame of a grid game above the difference and some of it below. */
  private static final int LINES_BEFORE = 12;

  private static final int LINES_SHOWN = 26;
  private static final int QUOTED = 48;

  /**
   * Empty when the outputs count as equal.
   *
   * @param file the output file; empty for standard output
   */
  public static Optional<Mismatch> find(Comparison rule, String file, Blob expected, Blob actual) {
    if (rule.mode() == Mode.NONE || expected.equals(actual)) {
      return Optional.empty();
    }
    String want = new String(expected.bytes(), ISO_8859_1);
    String have = new String(actual.bytes(), ISO_8859_1);
    Equality equality = new Equality(rule);
    Optional<Parting> found =
        rule.anyOrder()
            ? AnyOrder.parting(equality, want, have)
            : equality.parting(want, have, rule.mode());
    return found.map(
        parting -> {
          int line = lineOf(have, parting.actualAt());
          Difference difference =
              new Difference(
                  file,
                  Optional.of(window(expected, want, parting.expectedAt() + parting.column())),
                  window(actual, have, parting.actualAt() + parting.column()),
                  line,
                  rule.mode() == Mode.EXACT);
          Message message = sentence(parting, line, rule.anyOrder());
          return new Mismatch(
              Cause.of(rule, want, have, parting),
              file.isEmpty() ? message : Message.of("compare.in-file", file, message),
              difference);
        });
  }

  private static Message sentence(Parting parting, int line, boolean anyOrder) {
    String want = parting.expected();
    String have = parting.actual();
    if (want != null && have != null) {
      // Lines of an exact comparison carry their newline, which is noise unless it is the point.
      int end = want.endsWith("\n") && have.endsWith("\n") ? 1 : 0;
      return Message.of(
          "compare.differs",
          line,
          quoted(want.substring(0, want.length() - end), parting.column()),
          quoted(have.substring(0, have.length() - end), parting.column()));
    }
    if (want != null) {
      return Message.of(
          anyOrder ? "compare.lacks-line" : "compare.ends-early", line, quoted(want, 0));
    }
    return Message.of(
        anyOrder ? "compare.extra-line" : "compare.ends-late",
        line,
        quoted(Objects.requireNonNull(have), 0));
  }

  private static String quoted(String piece, int column) {
    int from = column < QUOTED - 8 ? 0 : Math.min(piece.length(), column - QUOTED / 2);
    int to = Math.min(piece.length(), from + QUOTED);
    String text =
        Equality.decoded(piece.substring(from, to))
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t");
    return '"' + (from > 0 ? "…" : "") + text + (to < piece.length() ? "…" : "") + '"';
  }

  private static Excerpt window(Blob content, String text, int offset) {
    int column = offset - text.lastIndexOf('\n', offset - 1) - 1;
    return Excerpt.of(
        content.bytes(), Math.max(1, lineOf(text, offset) - LINES_BEFORE), LINES_SHOWN, column);
  }

  private static int lineOf(String text, int offset) {
    int line = 1;
    for (int at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
      line++;
    }
    return line;
  }
}
