package arbitro.language.cfamily;

import java.util.List;

/**
 * Flags that make newer compilers treat a sloppy program as gcc 12 does, so that its grade does not
 * depend on the machine. Each of these faults gets a warning there, and no more.
 */
final class Lenience {
  private static final List<String> CLANG_C =
      List.of(
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=int-conversion",
          "-Wno-error=incompatible-pointer-types",
          "-Wno-error=return-type",
          "-Wno-error=parentheses");
  private static final List<String> CLANG_CPP =
      List.of(
          "-Wno-error=c++11-narrowing",
          "-Wno-error=register",
          "-Wno-error=reserved-user-defined-literal",
          "-Wno-error=parentheses");

  private Lenience() {}

  /** Keeps as warnings what newer compilers made errors. */
  static List<String> whenCompiling(Compiler compiler) {
    boolean c = compiler.dialect() == Dialect.C;
    if (compiler.isClang()) {
      return c ? CLANG_C : CLANG_CPP;
    }
    return c && compiler.isGcc(14) ? List.of("-fpermissive") : List.of();
  }

  /** Newer compilers put a trap where a C++ function ends without its {@code return}. */
  static List<String> whenRunning(Compiler compiler) {
    if (compiler.dialect() == Dialect.C) {
      return List.of();
    }
    if (compiler.isClang()) {
      return List.of("-fno-strict-return");
    }
    return compiler.isGcc(13) ? List.of("-fno-unreachable-traps") : List.of();
  }
}
