package arbitro.language.lex;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the variables and fields of C and its relatives that hold an array. */
final class ArrayVariables {
  private static final Set<String> SEQUENCES =
      Set.of("array", "vector", "valarray", "ArrayList", "List", "Vector");
  private static final Set<String> ALLOCATORS =
      Set.of("malloc", "calloc", "realloc", "alloca", "aligned_alloc");
  private static final Set<String> SMART_ALLOCATORS = Set.of("make_unique", "make_shared");
  private static final int LONGEST_TYPE = 24;

  private final Set<String> arrayTypes = new HashSet<>(SEQUENCES);
  private final Set<String> allocators = new HashSet<>(ALLOCATORS);
  private final Set<String> givenArrays = new HashSet<>();

  /** Learns from all of a program's files, since a header declares what a source file fills. */
  ArrayVariables(List<SourceFile> files) {
    // Sorted by path, a header may come after its users.
    for (int round = 0; round < 2; round++) {
      files.forEach(this::learnNames);
    }
    files.forEach(file -> learnAssignments(file.outline().code()));
  }

  List<Token> in(Outline outline) {
    return Declarations.in(outline).stream()
        .filter(Variable::isDefinition)
        .filter(variable -> hasArrayType(variable) || isGivenArray(outline.code(), variable))
        .map(variable -> outline.code().get(variable.name()))
        .toList();
  }

  private boolean hasArrayType(Variable variable) {
    return variable.dimensioned() || (!variable.indirect() && variable.has(arrayTypes));
  }

  private boolean isGivenArray(Code code, Variable variable) {
    boolean primitive =
        !variable.indirect() && variable.has(Set.of("int", "char", "long", "double", "float"));
    return !primitive && givenArrays.contains(code.text(variable.name()));
  }

  private void learnNames(SourceFile file) {
    Code code = file.outline().code();
    for (Variable variable : Declarations.in(file.outline())) {
      if (variable.type().contains("typedef") && hasArrayType(variable)) {
        arrayTypes.add(code.text(variable.name()));
      }
    }
    Code all = file.code();
    for (int at = 0; at < all.size(); at++) {
      if (all.is(at, "using") && all.is(at + 2, "=") && isArrayType(all, at + 3)) {
        arrayTypes.add(all.text(at + 1));
      } else if (all.is(at, "#define")) {
        learnMacro(all, at + 1);
      }
    }
    for (Outline.Function function : file.outline().functions()) {
      int end = Math.min(function.end(), function.start() + 10 * LONGEST_TYPE);
      if (code.is(function.name() - 1, "*")
          && IntStream.range(function.start(), end).anyMatch(at -> allocates(code, at))) {
        allocators.add(code.text(function.name()));
      }
    }
  }

  private void learnMacro(Code code, int name) {
    if (code.get(name + 1).inDirective()
        && code.is(name + 2, "<")
        && code.in(name + 1, arrayTypes)) {
      arrayTypes.add(code.text(name));
    }
    for (int at = name + 1;
        code.get(at).inDirective() && !code.is(at, Token.Kind.DIRECTIVE);
        at++) {
      if (allocates(code, at)) {
        allocators.add(code.text(name));
      }
    }
  }

  private void learnAssignments(Code code) {
    for (int at = 0; at < code.size(); at++) {
      boolean given = code.is(at + 1, "=") || code.is(at + 1, "(") || code.is(at + 1, "{");
      int name = code.is(at, "]") ? code.partner(at) - 1 : at;
      if (given && code.isName(name) && makesArray(code, at + 2)) {
        givenArrays.add(code.text(name));
      }
    }
  }

  private boolean makesArray(Code code, int value) {
    int at =
        code.is(value, "(") && code.get(code.after(value)).isWord() ? code.after(value) : value;
    if (code.text(at).endsWith("_cast")) {
      at = code.afterTypeArguments(at + 1) + 1;
    }
    at = code.is(at + 1, "::") ? at + 2 : at;
    boolean temporary = code.in(at, SEQUENCES) && code.is(at + 1, "<");
    return temporary || allocates(code, at);
  }

  private boolean allocates(Code code, int at) {
    return (code.in(at, allocators) && code.is(at + 1, "("))
        || (code.is(at, "new") && isArrayType(code, at + 1))
        || (code.in(at, SMART_ALLOCATORS) && isArrayType(code, at + 2));
  }

  private boolean isArrayType(Code code, int start) {
    int at = start;
    while (at < start + LONGEST_TYPE
        && !code.in(at, arrayTypes)
        && (code.get(at).isWord() || code.in(at, Set.of("::", ".", "*")))) {
      at = code.afterTypeArguments(at + 1);
    }
    return code.is(at, "[") || code.in(at, arrayTypes);
  }
}
