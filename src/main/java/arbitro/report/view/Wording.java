package arbitro.report.view;

import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The reports' own words in one language. */
public final class Wording {
  private static final int NAMED = 3;
  private static final Map<Lang, Wording> ALL = new ConcurrentHashMap<>();

  private final Lang lang;
  private final Map<String, String> fixed = new ConcurrentHashMap<>();
  private final Map<Verdict, String> verdicts = new EnumMap<>(Verdict.class);

  private Wording(Lang lang) {
    this.lang = lang;
    for (Verdict verdict : Verdict.values()) {
      verdicts.put(verdict, text("verdict." + verdict.label()));
    }
  }

  public static Wording in(Lang lang) {
    return ALL.computeIfAbsent(lang, Wording::new);
  }

  public Lang lang() {
    return lang;
  }

  /** A sentence of the bundle {@code report}, by its key there. */
  public String text(String key, Object... arguments) {
    if (arguments.length > 0) {
      return Message.of("report." + key, arguments).in(lang);
    }
    return fixed.computeIfAbsent(key, name -> Message.of("report." + name).in(lang));
  }

  public String verdict(Verdict verdict) {
    return Objects.requireNonNull(verdicts.get(verdict));
  }

  /** The first few names, and how many more there are. */
  public String some(List<String> names) {
    if (names.size() <= NAMED + 1) {
      return String.join(", ", names);
    }
    return text("and-more", String.join(", ", names.subList(0, NAMED)), names.size() - NAMED);
  }

  /** A heading for an excerpt, which says which lines it holds unless it holds them all. */
  public String heading(String title, int firstLine, int lastLine, int totalLines) {
    boolean whole = lastLine < firstLine || (firstLine <= 1 && lastLine >= totalLines);
    return whole ? title : title + " (" + text("lines", firstLine, lastLine, totalLines) + ")";
  }
}
