package arbitro.analysis.mutation;

import arbitro.language.lex.Code;
import arbitro.language.lex.Syntax;
import arbitro.language.lex.Token;
import arbitro.language.lex.Token.Kind;
import arbitro.model.audit.Mutation.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The mutations that change a single operator or constant. */
final class TokenEdits {
  private static final Map<String, String> OPPOSITES = table("== != != == < >= <= > > <= >= <");
  private static final Map<String, String> BOUNDARIES = table("< <= <= < > >= >= >");
  private static final Map<String, String> ARITHMETIC = table("+ - - + * + / * // * % * ** *");
  private static final Map<String, String> UPDATES =
      table("++ -- -- ++ += -= -= += *= += /= *= //= *= %= *=");
  private static final Map<String, String> EXTREMES = table("min max max min");
  private static final Map<String, String> CONNECTIVES = table("&& || || && and or or and");
  private static final Map<String, String> TRUTHS =
      table("true false false true True False False True");
  private static final Pattern DECIMAL =
      Pattern.compile("(0|[1-9][\\d_']{0,17})(\\.\\d*)?([uUlLfFdD]*)");

  private final Code code;
  private final List<Edit> edits = new ArrayList<>();

  TokenEdits(Code code) {
    this.code = code;
  }

  List<Edit> all() {
    int at = 0;
    while (at < code.size()) {
      int next = afterUntouchable(at);
      if (next == at) {
        mutate(at);
      }
      at = Math.max(next, at + 1);
    }
    return edits;
  }

  /** Steps over what is no behaviour of the program: types, assertions and the build's plumbing. */
  private int afterUntouchable(int at) {
    if (code.is(at, Kind.DIRECTIVE) && !code.is(at, "#define")) {
      int end = at + 1;
      while (code.get(end).inDirective() && !code.is(end, Kind.DIRECTIVE)) {
        end++;
      }
      return end;
    }
    if (code.is(at, "assert") || code.is(at, "static_assert") || code.is(at, "__name__")) {
      int end = at;
      while (code.get(end).line() == code.get(at).line()
          && !code.is(end, ";")
          && !code.is(end, ":")) {
        end = code.after(end);
      }
      return end;
    }
    if (code.is(at, "operator")) {
      return at + 2;
    }
    return code.syntax() == Syntax.CPP || code.syntax() == Syntax.JAVA
        ? code.afterTypeArguments(at)
        : at;
  }

  private void mutate(int at) {
    swap(at, OPPOSITES, Operator.COMPARISON);
    swap(at, BOUNDARIES, Operator.BOUNDARY);
    swap(at, UPDATES, Operator.ARITHMETIC);
    swap(at, CONNECTIVES, Operator.CONDITION);
    swap(at, TRUTHS, Operator.CONSTANT);
    if (code.is(at + 1, "(")) {
      swap(at, EXTREMES, Operator.ARITHMETIC);
    }
    if (isArithmetic(at)) {
      swap(at, ARITHMETIC, Operator.ARITHMETIC);
    } else if (code.is(at, "-") && !endsOperand(at - 1)) {
      add(at, Operator.ARITHMETIC, "");
    } else if (code.is(at, "!") || (code.is(at, Kind.KEYWORD) && code.is(at, "not"))) {
      add(at, Operator.CONDITION, "");
    } else if (code.is(at, Kind.NUMBER)) {
      number(at);
    } else if (code.text(at).matches("'[^\\\\']'")) {
      char next = (char) (code.text(at).charAt(1) + 1);
      add(
          at,
          Operator.CONSTANT,
          next == '\\' || next == '\'' || next > '~' ? "'?'" : "'" + next + "'");
    }
  }

  private boolean isArithmetic(int at) {
    boolean joinsText = code.is(at - 1, Kind.STRING) || code.is(at + 1, Kind.STRING);
    return ARITHMETIC.containsKey(code.text(at))
        && endsOperand(at - 1)
        && !joinsText
        && !declaresPointer(at);
  }

  private boolean declaresPointer(int at) {
    boolean startsDeclaration =
        code.in(at - 2, Set.of("", ";", "{", "}", "struct", "const", "static"));
    return code.syntax().hasPreprocessor()
        && code.is(at, "*")
        && (startsDeclaration || code.in(at + 1, Set.of(")", ",")));
  }

  private boolean endsOperand(int at) {
    Token token = code.get(at);
    boolean value = token.kind() != Kind.SYMBOL && token.kind() != Kind.KEYWORD;
    return value || token.is(")") || token.is("]") || token.is("++") || token.is("--");
  }

  private void number(int at) {
    Matcher decimal = DECIMAL.matcher(code.text(at));
    if (decimal.matches()) {
      long whole = Long.parseLong(decimal.group(1).replaceAll("[_']", ""));
      String rest = code.text(at).substring(decimal.end(1));
      add(at, Operator.CONSTANT, (whole + 1) + rest);
      if (whole > 0) {
        add(at, Operator.CONSTANT, (whole - 1) + rest);
      }
    }
  }

  private void swap(int at, Map<String, String> table, Operator operator) {
    String replacement = table.get(code.text(at));
    if (replacement != null) {
      // "a+-b" must not become "a--b".
      boolean fuses =
          code.get(at + 1).offset() == code.get(at).end() && code.text(at + 1).matches("[-+*].*");
      add(at, operator, fuses ? replacement + " " : replacement);
    }
  }

  private void add(int at, Operator operator, String replacement) {
    edits.add(new Edit(at, at, operator, replacement));
  }

  private static Map<String, String> table(String pairs) {
    String[] words = pairs.split(" ", -1);
    return IntStream.range(0, words.length / 2)
        .boxed()
        .collect(Collectors.toUnmodifiableMap(i -> words[2 * i], i -> words[2 * i + 1]));
  }
}
