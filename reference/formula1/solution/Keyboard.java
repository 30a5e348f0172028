import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads the input a character at a time, so that the race can be played by hand. */
final class Keyboard {
  private static final int END_OF_INPUT = -1;

  private final InputStream in;

  Keyboard(InputStream in) {
    this.in = in;
  }

  int number() throws IOException {
    StringBuilder word = new StringBuilder();
    for (int c = skipSpace(); c != END_OF_INPUT && !Character.isWhitespace(c); c = in.read()) {
      word.append((char) c);
    }
    return Integer.parseInt(word.toString());
  }

  char letter() throws IOException {
    return (char) skipSpace();
  }

  /** The next key from 1 to 9, or nothing at a {@code q} or at the end of the input. */
  Optional<Key> move() throws IOException {
    for (int c = in.read(); c != END_OF_INPUT && c != 'q'; c = in.read()) {
      if (c >= '1' && c <= '9') {
        return Optional.of(Key.of(c));
      }
    }
    return Optional.empty();
  }

  private int skipSpace() throws IOException {
    int c = in.read();
    while (Character.isWhitespace(c)) {
      c = in.read();
    }
    return c;
  }
}
