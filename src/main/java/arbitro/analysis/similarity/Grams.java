package arbitro.analysis.similarity;

import arbitro.language.lex.Code;
import arbitro.language.lex.Outline;
import arbitro.language.lex.Token;
import arbitro.model.FileTree;
import arbitro.model.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a program into overlapping sequences of tokens, without what a copier changes first. */
final class Grams {
  static final int LENGTH = 10;

  /** A shorter segment, such as {@code int n;}, says nothing of its author. */
  private static final int SHORTEST = 6;

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final Set<String> libraryCalls;
  private final List<Gram> grams = new ArrayList<>();

  private Grams(Set<String> libraryCalls) {
    this.libraryCalls = libraryCalls;
  }

  private record File(String path, Code code, Outline outline) {}

  /** The grams of every file, each segment's in the order of the source. */
  static List<Gram> of(String language, FileTree sources) {
    List<File> files = new ArrayList<>();
    sources
        .files()
        .forEach(
            (path, content) -> {
              Code code = Code.of(language, Text.clean(content.bytes()));
              files.add(new File(path, code, Outline.of(code)));
            });
    Grams all = new Grams(libraryCalls(files));
    for (File file : files) {
      Segments.of(file.code(), file.outline()).forEach(segment -> all.add(file.path(), segment));
    }
    return all.grams;
  }

  /** The hashes of some grams, sorted and without repeats. */
  static long[] hashes(List<Gram> grams) {
    return grams.stream().mapToLong(Gram::hash).sorted().distinct().toArray();
  }

  /** Names that are only ever called and never defined: a copier cannot rename {@code printf}. */
  private static Set<String> libraryCalls(List<File> files) {
    Set<String> called = new HashSet<>();
    Set<String> own = new HashSet<>();
    for (File file : files) {
      Code code = file.code();
      for (int at = 0; at < code.size(); at++) {
        if (code.isName(at)) {
          boolean call = code.is(at + 1, "(") && !code.is(at - 1, "#define");
          (call ? called : own).add(code.text(at));
        }
      }
      file.outline()
          .functions()
          .forEach(function -> own.add(file.outline().code().text(function.name())));
    }
    called.removeAll(own);
    return called;
  }

  private void add(String path, List<Token> segment) {
    int length = Math.min(LENGTH, segment.size());
    for (int start = 0; length >= SHORTEST && start + length <= segment.size(); start++) {
      List<Token> tokens = segment.subList(start, start + length);
      long hash = 0;
      for (int at = 0; at < length; at++) {
        hash = Long.rotateLeft((hash + symbol(tokens, at)) * MULTIPLIER, 29);
      }
      grams.add(new Gram(hash, path, tokens.get(0).line(), tokens.get(length - 1).line()));
    }
  }

  /**
   * A name stands for the place where the gram first has it, which keeps {@code a = a + b} apart
   * from {@code a = b + c} under any renaming.
   */
  private long symbol(List<Token> tokens, int at) {
    Token token = tokens.get(at);
    if (token.kind() == Token.Kind.STRING) {
      return "\"\"".hashCode();
    }
    if (token.kind() != Token.Kind.IDENTIFIER || libraryCalls.contains(token.text())) {
      return token.text().hashCode();
    }
    int first = 0;
    while (!tokens.get(first).is(token.text())) {
      first++;
    }
    return Long.MIN_VALUE + first;
  }
}
