package arbitro.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.api.Ruling;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Fraction;
import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Verdict;
import arbitro.model.result.Difference;
import arbitro.model.result.Excerpt;
import arbitro.sandbox.Outcome;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns a checker's ruling into a finding, and into files so that a dialogue can be cached. */
final class Rulings {
  private static final int MESSAGE_LINES = 60;
  private static final int SHOWN_LINES = 80;
  private static final MathContext CREDIT_DIGITS = new MathContext(12);

  private Rulings() {}

  /**
   * The finding for a ruling on {@code output}, which is shown if the ruling shows nothing.
   *
   * @param sameInput every program was given the same input, so what it printed tells faults apart
   */
  static Finding finding(Ruling ruling, Blob output, boolean sameInput) {
    Fraction credit = Fraction.of(BigDecimal.valueOf(ruling.credit()).round(CREDIT_DIGITS));
    if (credit.equals(Fraction.ONE)) {
      return Finding.ACCEPTED;
    }
    Message sentence =
        words(ruling, 0)
            .orElseGet(() -> Message.of(credit.isZero() ? "judge.rejected" : "judge.partial"));
    // Rulings that differ only in their figures describe one kind of fault.
    String kind = sentence.in(Lang.EN).replaceAll("\\d+", "0");
    Explanation why = Explanation.of(kind, sentence).withNotes(words(ruling, 1).stream().toList());
    why =
        ruling.shown().isEmpty()
            ? why.showingEndOf(output)
            : why.showing(
                difference(ruling.shown().get(0), ruling.shown().get(1)),
                sameInput ? Blob.of(ruling.shown().get(1)) : Blob.EMPTY);
    return new Finding(Verdict.WRONG_ANSWER, credit, Optional.of(why), Outcome.Usage.NONE);
  }

  static FileTree toFiles(Ruling ruling) {
    Map<String, Blob> files = new HashMap<>();
    files.put("credit", Blob.of(Double.toString(ruling.credit())));
    for (Lang lang : Lang.values()) {
      Optional.ofNullable(ruling.messages().get(lang.label()))
          .ifPresent(text -> files.put("message/" + lang.label(), Blob.of(text)));
    }
    if (!ruling.shown().isEmpty()) {
      files.put("expected", Blob.of(ruling.shown().get(0)));
      files.put("actual", Blob.of(ruling.shown().get(1)));
    }
    return FileTree.of(files);
  }

  static Ruling fromFiles(FileTree files) {
    Ruling ruling =
        Ruling.partial(Double.parseDouble(files.get("credit").orElseThrow().text()), "");
    for (Map.Entry<String, Blob> message : files.inside("message").files().entrySet()) {
      ruling = ruling.translated(message.getKey(), message.getValue().text());
    }
    Optional<Blob> expected = files.get("expected");
    return expected.isEmpty()
        ? ruling
        : ruling.showing(expected.get().text(), files.get("actual").orElseThrow().text());
  }

  /** Part 0 is the message's first line, part 1 the rest. */
  private static Optional<Message> words(Ruling ruling, int part) {
    Map<Lang, String> texts = new EnumMap<>(Lang.class);
    for (Lang lang : Lang.values()) {
      Blob message = Blob.of(ruling.messages().getOrDefault(lang.label(), "").strip());
      String[] parts = Excerpt.head(message, MESSAGE_LINES).text().split("\r?\n", 2);
      if (part < parts.length && !parts[part].isBlank()) {
        texts.put(lang, parts[part].stripTrailing());
      }
    }
    return texts.isEmpty() ? Optional.empty() : Optional.of(new Message.Written(texts));
  }

  private static Difference difference(String expected, String actual) {
    if (expected.isEmpty()) {
      return new Difference(
          "", Optional.empty(), Excerpt.head(Blob.of(actual), SHOWN_LINES), 0, false);
    }
    int line = 1 + Arrays.mismatch(expected.split("\n", -1), actual.split("\n", -1));
    int first = Math.max(1, line - SHOWN_LINES / 2);
    return new Difference(
        "",
        Optional.of(Excerpt.of(expected.getBytes(UTF_8), first, SHOWN_LINES, 0)),
        Excerpt.of(actual.getBytes(UTF_8), first, SHOWN_LINES, 0),
        line,
        false);
  }
}
