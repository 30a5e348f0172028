package arbitro.language.lex;

import arbitro.language.lex.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Turns what {@code #if 0}, or the {@code #else} of {@code #if 1}, switches off into comments. */
final class DisabledBlocks {
  private static final Set<String> OPENERS = Set.of("#if", "#ifdef", "#ifndef");
  private static final Set<String> BRANCHES = Set.of("#else", "#elif");
  private static final Set<String> NEVER = Set.of("0", "(0)", "false");
  private static final Set<String> ALWAYS = Set.of("1", "(1)", "true");

  private DisabledBlocks() {}

  static List<Token> asComments(List<Token> tokens, String source) {
    List<Token> kept = new ArrayList<>(tokens.size());
    // For each open conditional, whether one of its branches was certainly taken.
    Deque<Boolean> taken = new ArrayDeque<>();
    int at = 0;
    while (at < tokens.size()) {
      Token token = tokens.get(at);
      int end = at + 1;
      if (token.kind() == Kind.DIRECTIVE && switchesOff(token, condition(tokens, at), taken)) {
        end = branchEnd(tokens, at);
        int last = tokens.get(end - 1).end();
        String text = source.substring(token.offset(), last);
        kept.add(new Token(Kind.COMMENT, text, token.line(), token.offset(), last, false));
      } else {
        kept.add(token);
      }
      at = end;
    }
    return Collections.unmodifiableList(kept);
  }

  private static boolean switchesOff(Token directive, String condition, Deque<Boolean> taken) {
    if (OPENERS.contains(directive.text())) {
      taken.push(ALWAYS.contains(condition));
      return NEVER.contains(condition);
    }
    if (BRANCHES.contains(directive.text()) && !taken.isEmpty()) {
      boolean earlier = taken.pop();
      taken.push(earlier || ALWAYS.contains(condition));
      return earlier || NEVER.contains(condition);
    }
    if (directive.is("#endif")) {
      taken.poll();
    }
    return false;
  }

  private static String condition(List<Token> tokens, int directive) {
    StringBuilder text = new StringBuilder();
    for (Token token : tokens.subList(directive + 1, Math.min(tokens.size(), directive + 6))) {
      if (!token.inDirective() || token.kind() == Kind.DIRECTIVE) {
        break;
      }
      text.append(token.kind() == Kind.COMMENT ? "" : token.text());
    }
    return text.toString();
  }

  private static int branchEnd(List<Token> tokens, int start) {
    int depth = 0;
    for (int at = start + 1; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (depth == 0 && (token.is("#endif") || BRANCHES.contains(token.text()))) {
        return at;
      }
      if (OPENERS.contains(token.text())) {
        depth++;
      } else if (token.is("#endif")) {
        depth--;
      }
    }
    return tokens.size();
  }
}
