import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the program printed before it next waited for input. */
record Screen(String text) {
  /** The statement's prompt; its group is the number of the attempt. */
  static final Pattern PROMPT = Pattern.compile("Tentativo\\s*n\\.\\s*(\\d{1,9})");

  private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");
  private static final Pattern CONTENT = Pattern.compile("[\\p{L}\\d]");

  // A fault in the wording must cost only the dialogue group, so the counts are looked for among
  // whatever else was printed: a misspelt prompt, the closing line, an echo of the guess.
  private static final Pattern OTHER_NUMBERS =
      Pattern.compile(
          "(?i)tentativo[ \\t]*(n[a-z]*)?[^\\w\\n]{0,5}\\d+|in \\d+ tentativ[io]|\\d{4,}");
  private static final Pattern CONGRATULATION =
      Pattern.compile("(?i)brav[oa]|hai (indovinato|vinto)");
  private static final List<Pattern> COUNTS =
      Stream.of("(\\d+)[ \\t]+(\\d+)", "(\\d)(\\d\\d?)", "(\\d)\\D+(\\d+)")
          .map(form -> Pattern.compile("\\D*+" + form))
          .toList();

  Screen {
    text = TERMINAL_CODE.matcher(text).replaceAll("").replace("\r", "");
  }

  /** The two counts in any layout. Congratulations alone stand for {@code 4 0}. */
  Optional<Counts> counts() {
    String numbers = OTHER_NUMBERS.matcher(text).replaceAll("\n");
    Matcher congratulation = CONGRATULATION.matcher(numbers);
    boolean congratulates = congratulation.find();
    String before = congratulates ? numbers.substring(0, congratulation.start()) : numbers;
    for (Pattern form : COUNTS) {
      Matcher found = form.matcher(before);
      if (found.lookingAt()) {
        return Optional.of(
            new Counts(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))));
      }
    }
    return congratulates ? Optional.of(Counts.WIN) : Optional.empty();
  }

  boolean congratulates() {
    return CONGRATULATION.matcher(text).find();
  }

  /** The lines that hold a letter or a digit, stripped. */
  List<String> lines() {
    return text.lines().filter(CONTENT.asPredicate()).map(String::strip).toList();
  }

  /** The number in the last prompt. */
  Optional<Integer> promptNumber() {
    return lastPrompt().map(prompt -> Integer.parseInt(prompt.group(1)));
  }

  /** What follows the last prompt; nothing when there is no prompt. */
  Screen afterPrompt() {
    return new Screen(lastPrompt().map(prompt -> text.substring(prompt.end())).orElse(""));
  }

  private Optional<MatchResult> lastPrompt() {
    return PROMPT.matcher(text).results().reduce((earlier, later) -> later);
  }
}
