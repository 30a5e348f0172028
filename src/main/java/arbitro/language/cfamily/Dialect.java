package arbitro.language.cfamily;

import arbitro.language.support.Description;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What differs between C and C++. */
public enum Dialect {
  C(
      "c",
      "C",
      "gnu17",
      "gcc clang cc",
      ".c",
      ".h .inc",
      """
      #include <stdio.h>
      int main(void) {
        char line[80];
        return fgets(line, sizeof line, stdin) == NULL || fputs(line, stdout) < 0;
      }
      """),
  CPP(
      "cpp",
      "C++",
      "gnu++17",
      "g++ clang++ c++",
      ".cpp .cc .cxx .c++",
      ".h .hpp .hh .hxx .h++ .tpp .ipp .inl .inc .c",
      """
      #include <iostream>
      #include <string>
      int main() {
        std::string line;
        std::getline(std::cin, line);
        std::cout << line << '\\n';
      }
      """);

  private static final Pattern ONLY_CPP =
      Pattern.compile(
          "(?m)^\\h*(?:#\\h*include\\h*<(?:[a-z_]+|bits/stdc\\+\\+\\.h)>|using\\h+namespace\\b|template\\h*<|class\\h+\\w+\\s*[{:])");

  private final String id;
  private final String title;
  private final String standard;
  private final String compilers;
  private final String suffixes;
  private final String companions;
  private final String selfTest;

  Dialect(
      String id,
      String title,
      String standard,
      String compilers,
      String suffixes,
      String companions,
      String selfTest) {
    this.id = id;
    this.title = title;
    this.standard = standard;
    this.compilers = compilers;
    this.suffixes = suffixes;
    this.companions = companions;
    this.selfTest = selfTest;
  }

  /** The language of files whose suffix leaves it open. */
  public static Dialect ofHeaders(FileTree files) {
    return files.files().values().stream().anyMatch(Dialect::isCpp) ? CPP : C;
  }

  static boolean isCpp(Blob source) {
    return ONLY_CPP.matcher(source.text()).find();
  }

  public String id() {
    return id;
  }

  Description description() {
    return new Description(
        id, title, words(suffixes), words(companions), false, Optional.of(selfTest));
  }

  String standard() {
    return standard;
  }

  /** The names of its compilers, the preferred first. */
  List<String> compilers() {
    return words(compilers);
  }

  /** Its name for the compiler's {@code -x}. */
  String forCompiler() {
    return title.toLowerCase(Locale.ROOT);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
