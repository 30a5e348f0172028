package arbitro.report.terminal;

/**
 * What a terminal can show.
 *
 * @param width in columns
 */
public record Style(boolean colour, int width) {
  private static final int NARROWEST = 40;

  public Style {
    width = Math.max(NARROWEST, width);
  }

  public String bold(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  public String good(String text) {
    return paint("32", text);
  }

  public String bad(String text) {
    return paint("31", text);
  }

  public String warning(String text) {
    return paint("33", text);
  }

  /** Reverse video, which stands out for those who can't tell the colours apart. */
  String marked(String text, boolean expected) {
    return paint(expected ? "7;32" : "7;31", text);
  }

  private String paint(String code, String text) {
    return colour && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
