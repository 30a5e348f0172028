package arbitro.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** An enum that users read and write as {@code lower-case-with-hyphens}. */
public interface Labelled {
  String name();

  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant with this label, in any letter case. */
  static <E extends Enum<E> & Labelled> Optional<E> parse(Class<E> type, String label) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> constant.label().equalsIgnoreCase(label))
        .findFirst();
  }
}
