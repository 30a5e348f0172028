package arbitro.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words for a student, not yet put into a language. */
public sealed interface Message {
  String in(Lang lang);

  /**
   * A sentence from the resource bundle {@code arbitro/messages/AREA}, for the key {@code
   * AREA.name}. Its {@code {0}}, {@code {1}}… stand for the arguments, which may be messages.
   */
  static Message of(String key, Object... arguments) {
    return new Bundled(key, List.of(arguments));
  }

  /** Text that reads the same in every language. */
  static Message literal(String text) {
    return new Written(Map.of(Lang.EN, text));
  }

  /** An instructor's words, in one language or more; the first language stands in for the rest. */
  record Written(Map<Lang, String> texts) implements Message {
    public Written {
      texts = Collections.unmodifiableMap(new EnumMap<>(texts));
    }

    @Override
    public String in(Lang lang) {
      return texts.getOrDefault(lang, texts.values().iterator().next());
    }
  }

  /** The judge's own words. */
  record Bundled(String key, List<Object> arguments) implements Message {
    private static final Control NO_HOST_LOCALE =
        Control.getNoFallbackControl(Control.FORMAT_PROPERTIES);
    private static final Map<String, String> TEMPLATES = new ConcurrentHashMap<>();
    // MessageFormat would eat Italian apostrophes and group the digits of line numbers.
    private static final Pattern PLACE = Pattern.compile("\\{(\\d)}");

    @Override
    public String in(Lang lang) {
      String template = TEMPLATES.computeIfAbsent(lang.name() + key, unused -> template(lang));
      if (arguments.isEmpty()) {
        return template;
      }
      return PLACE
          .matcher(template)
          .replaceAll(
              place -> {
                Object argument = arguments.get(Integer.parseInt(place.group(1)));
                return Matcher.quoteReplacement(
                    argument instanceof Message inner ? inner.in(lang) : argument.toString());
              });
    }

    private String template(Lang lang) {
      int dot = key.indexOf('.');
      Locale locale = lang == Lang.EN ? Locale.ROOT : Locale.forLanguageTag(lang.label());
      return ResourceBundle.getBundle(
              "arbitro.messages." + key.substring(0, dot), locale, NO_HOST_LOCALE)
          .getString(key.substring(dot + 1));
    }
  }
}
