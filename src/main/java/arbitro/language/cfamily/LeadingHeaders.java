package arbitro.language.cfamily;

import arbitro.language.support.SourceText;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the standard headers that a C++ source includes before any declaration or macro of its own.
 * Reading those first, precompiled, cannot change what compiles.
 */
final class LeadingHeaders {
  private static final Pattern PRECOMPILABLE =
      Pattern.compile(
          "<(?:bits/stdc\\+\\+\\.h|io(?:stream|manip)|[fios]stream|string|vector|array|list|deque|queue|stack|(?:unordered_)?(?:map|set)"
              + "|algorithm|numeric|functional|iterator|memory|utility|tuple|optional|limits|random|chrono|bitset|stdexcept|exception"
              + "|c(?:math|stdio|stdlib|string|time|ctype|limits|stdint|stddef))>");
  private static final Pattern HARMLESS =
      Pattern.compile(
          "<(?:cassert|(?:assert|conio|ctype|limits|math|stdio|stdlib|string|time)\\.h)>");
  private static final Pattern GUARD = Pattern.compile("(?i)\\w*(?:_H|_HPP|_INCLUDED)_*");
  private static final Pattern LIBRARY_GUARD =
      Pattern.compile(
          "_(?:GLIBCXX|STD|STL|STRINGS?_|MATH|TIME|CTYPE|FEATURES|ERRNO|W?CHAR|LOCALE|EXCEPTION|BITS|SYS|PTHREAD)\\w*");

  private final Map<String, SourceText> sources;
  private final Includes includes;
  private final Set<String> visited = new HashSet<>();
  private final Set<String> guards = new HashSet<>();
  private final Set<String> found = new TreeSet<>();

  private LeadingHeaders(Map<String, SourceText> sources, Includes includes) {
    this.sources = sources;
    this.includes = includes;
  }

  static Set<String> of(String path, Map<String, SourceText> sources, Includes includes) {
    LeadingHeaders scan = new LeadingHeaders(sources, includes);
    scan.read(path);
    return scan.found;
  }

  /** Returns whether the file held nothing but includes, so that the scan may go on after it. */
  private boolean read(String path) {
    SourceText code = sources.get(path);
    if (code == null || !visited.add(path)) {
      return false;
    }
    int i = opensWithGuard(code) ? 4 : 0;
    while (code.spells(i, "#pragma", "once")
        || (code.at(i).is("#include") && follow(path, code.at(i + 1).text()))) {
      i += 2;
    }
    return i >= code.size();
  }

  private boolean opensWithGuard(SourceText code) {
    String name = code.at(1).text();
    return code.spells(0, "#ifndef", name, "#define", name)
        && GUARD.matcher(name).matches()
        && !LIBRARY_GUARD.matcher(name).matches()
        && guards.add(name);
  }

  private boolean follow(String from, String quoted) {
    if (PRECOMPILABLE.matcher(quoted).matches()) {
      found.add(quoted);
      return true;
    }
    return HARMLESS.matcher(quoted).matches()
        || (quoted.length() > 2
            && quoted.startsWith("\"")
            && includes.target(from, quoted).map(this::read).orElse(false));
  }
}
