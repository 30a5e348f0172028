package arbitro.language.lex;

import arbitro.language.lex.Outline.Scope;
import java.util.Collections;
import java.util.Set;

/**
 * A name that a declaration introduces, other than a parameter or a function.
 *
 * @param type the words of its type and its modifiers, without type arguments
 * @param dimensioned it, or in Java its type, has square brackets
 * @param indirect it is a pointer or a reference
 */
record Variable(int name, Scope scope, Set<String> type, boolean dimensioned, boolean indirect) {
  boolean has(Set<String> words) {
    return !Collections.disjoint(type, words);
  }

  /**
   * Whether the declaration sets storage aside, rather than naming a type or another's variable.
   */
  boolean isDefinition() {
    return !has(Set.of("typedef", "extern"));
  }
}
