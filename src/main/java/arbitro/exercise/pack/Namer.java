package arbitro.exercise.pack;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Gives names that every file system and {@code exercise.yaml} take, and never one twice. */
final class Namer {
  private static final Pattern UNFIT = Pattern.compile("[/\\\\:*?\"<>|;\\p{Cc}]|^[.#~]|[. ~]$");

  private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  String name(String wanted) {
    String base = wanted.isEmpty() ? "-" : UNFIT.matcher(wanted).replaceAll("-");
    String name = base;
    for (int number = 2; !taken.add(name); number++) {
      name = base + "-" + number;
    }
    return name;
  }
}
