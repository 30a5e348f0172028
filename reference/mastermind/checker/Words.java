import arbitro.api.Ruling;
import java.util.Arrays;
import java.util.function.Function;

/** Something to tell the student, in English and in Italian. */
record Words(String english, String italian) {
  /** Fills the {@code %s} of both texts. An argument may itself be {@code Words}. */
  Words with(Object... arguments) {
    return new Words(
        fill(english, arguments, Words::english), fill(italian, arguments, Words::italian));
  }

  /** These words, and more on the next line. */
  Words then(Words more) {
    return new Words(english + "\n" + more.english, italian + "\n" + more.italian);
  }

  Ruling reject() {
    return Ruling.reject(english).translated("it", italian);
  }

  private static String fill(String text, Object[] arguments, Function<Words, String> language) {
    return text.formatted(
        Arrays.stream(arguments)
            .map(argument -> argument instanceof Words words ? language.apply(words) : argument)
            .toArray());
  }
}
