package arbitro.language.lex;

import arbitro.language.lex.Outline.Scope;
import arbitro.model.spec.SourceQuery.Construct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the constructs that source rules can name. */
final class Constructs {
  private static final Set<String> LOOPS = Set.of("for", "while");
  private static final Set<String> RECORDS = Set.of("struct", "class", "record");
  private static final Set<String> CONSTANT = Set.of("const", "constexpr", "final");
  private static final Set<String> ALLOCATORS =
      Set.of("malloc", "calloc", "realloc", "reallocarray", "aligned_alloc");
  private static final Set<String> ALLOCATING_TEMPLATES =
      Set.of(
          ("make_unique make_shared vector deque list forward_list map multimap set multiset stack"
                  + " queue priority_queue unordered_map unordered_set unordered_multimap"
                  + " unordered_multiset valarray")
              .split(" "));
  private static final Set<String> PYTHON_LISTS =
      Set.of("list", "array", "sorted", "split", "bytearray", "zeros");
  private static final Set<String> PYTHON_CONTAINERS =
      Set.of("list", "dict", "set", "deque", "bytearray");

  private Constructs() {}

  static List<Place> find(Construct construct, List<SourceFile> files) {
    return switch (construct) {
      case ARRAY -> {
        ArrayVariables arrays = new ArrayVariables(files);
        yield inEach(
            files,
            file ->
                isPython(file.code()) ? pythonLists(file.outline()) : arrays.in(file.outline()));
      }
      case RECORD -> inEach(files, file -> records(file.outline()));
      case ALLOCATION -> where(files, Constructs::allocates);
      case LOOP -> where(files, (code, at) -> code.in(at, LOOPS));
      case RECURSION -> CallGraph.recursiveFunctions(files);
      case FUNCTION -> inEach(files, file -> functions(file.outline()));
      case GLOBAL_VARIABLE -> inEach(files, file -> globals(file.outline()));
    };
  }

  /** The place of every token that passes a test. */
  static List<Place> where(List<SourceFile> files, BiPredicate<Code, Integer> test) {
    return inEach(files, file -> tokens(file.code(), test));
  }

  private static List<Place> inEach(
      List<SourceFile> files, Function<SourceFile, List<Token>> finder) {
    return files.stream()
        .flatMap(
            file -> finder.apply(file).stream().map(token -> new Place(file.path(), token.line())))
        .toList();
  }

  private static List<Token> tokens(Code code, BiPredicate<Code, Integer> test) {
    return IntStream.range(0, code.size())
        .filter(at -> test.test(code, at))
        .mapToObj(code::get)
        .toList();
  }

  private static boolean isPython(Code code) {
    return code.syntax() == Syntax.PYTHON;
  }

  private static List<Token> records(Outline outline) {
    Code code = outline.code();
    List<Token> found =
        new ArrayList<>(
            tokens(
                code, (in, at) -> isPython(in) && in.is(at, "namedtuple") && in.is(at + 1, "(")));
    outline.types().stream()
        .filter(type -> code.in(type.keyword(), RECORDS))
        .forEach(type -> found.add(code.get(type.keyword())));
    return found;
  }

  private static boolean allocates(Code code, int at) {
    if (isPython(code)) {
      boolean operand =
          code.isName(at - 1) || code.closes(at - 1) || code.is(at - 1, Token.Kind.STRING);
      return (code.in(at, PYTHON_CONTAINERS) && code.is(at + 1, "("))
          || code.is(at, "{")
          || (code.is(at, "[") && !operand);
    }
    if (code.syntax() == Syntax.CPP && code.in(at, ALLOCATING_TEMPLATES)) {
      return code.afterTypeArguments(at + 1) > at + 1
          || (code.isName(at + 1) && code.is(at + 2, "("));
    }
    return (code.in(at, ALLOCATORS) && code.is(at + 1, "("))
        || (code.is(at, "new") && code.syntax() != Syntax.C);
  }

  private static List<Token> functions(Outline outline) {
    return outline.functions().stream()
        .map(function -> outline.code().get(function.name()))
        .filter(name -> !name.is("main"))
        .toList();
  }

  private static List<Token> globals(Outline outline) {
    Code code = outline.code();
    if (isPython(code)) {
      return tokens(code, (in, at) -> in.is(at, "global"));
    }
    return Declarations.in(outline).stream()
        .filter(variable -> variable.isDefinition() && !variable.has(CONSTANT))
        .filter(
            variable ->
                variable.scope() == Scope.FILE
                    || (variable.scope() == Scope.TYPE && variable.type().contains("static")))
        .map(variable -> code.get(variable.name()))
        .toList();
  }

  /** The first assignment of a list to each name. */
  private static List<Token> pythonLists(Outline outline) {
    Code code = outline.code();
    Map<String, Token> byName = new LinkedHashMap<>();
    for (Outline.Statement statement : outline.statements()) {
      int name = code.is(statement.start() + 1, ".") ? statement.start() + 2 : statement.start();
      int value = code.is(name + 1, ":") ? code.after(name + 3) : name + 2;
      value = code.is(value, "=") ? value + 1 : value;
      if (code.isName(name) && code.is(value - 1, "=") && makesList(code, value)) {
        byName.putIfAbsent(code.text(name), code.get(name));
      }
    }
    return List.copyOf(byName.values());
  }

  private static boolean makesList(Code code, int value) {
    if (code.is(value, "[") || (code.is(value + 1, "*") && code.is(value + 2, "["))) {
      return true;
    }
    int last = value;
    int at = value + 1;
    while (code.is(at, "(") || code.is(at, ".")) {
      last = code.is(at, ".") ? at + 1 : last;
      at = code.is(at, ".") ? at + 2 : code.after(at);
    }
    return code.in(last, PYTHON_LISTS) && code.is(last + 1, "(") && !code.is(at, "[");
  }
}
