package arbitro.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.language.lex.Token;
import arbitro.language.support.Names;
import arbitro.language.support.SourceText;
import arbitro.model.FileTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a Java source declares.
 *
 * @param packageName empty for the unnamed package
 * @param fileName the name that javac demands for it
 * @param mainClasses the binary names of its classes with a main, the likeliest first
 * @param classicMain one of them is {@code static} and takes strings
 */
record JavaFile(
    String path,
    String packageName,
    String fileName,
    List<String> mainClasses,
    boolean classicMain,
    boolean usesJunit) {
  private static final Set<String> TYPE_WORDS = Set.of("class", "interface", "enum", "record");
  private static final Set<String> BOUNDARIES = Set.of(";", "{", "}", "");

  static List<JavaFile> all(FileTree sources) {
    return sources.files().entrySet().stream()
        .map(file -> new Scan(file.getKey(), new SourceText("java", file.getValue())).file())
        .toList();
  }

  /** One pass over a file's tokens. */
  private static final class Scan {
    private final String path;
    private final SourceText code;

    /** For each open brace, the type that it opens; empty for any other block. */
    private final List<String> scopes = new ArrayList<>();

    private final List<String> classic = new ArrayList<>();
    private final List<String> modern = new ArrayList<>();
    private String packageName = "";
    private String pendingType = "";
    private String stem;
    private boolean usesJunit;

    Scan(String path, SourceText code) {
      this.path = path;
      this.code = code;
      String own = Names.stemOf(path);
      // A file with no class declares one of its own name, which must then be a Java name.
      this.stem = own.matches("[A-Za-z_][\\w$]{0,100}|package-info") ? own : "Main";
    }

    JavaFile file() {
      for (int i = 0; i < code.size(); i++) {
        read(i);
      }
      String prefix = packageName.isEmpty() ? "" : packageName + ".";
      List<String> mains =
          (classic.isEmpty() ? modern : classic)
              .stream()
                  .sorted(
                      Comparator.comparing((String name) -> !name.equals(stem))
                          .thenComparing(name -> !name.equals("Main")))
                  .map(name -> prefix + name)
                  .toList();
      return new JavaFile(path, packageName, stem + ".java", mains, !classic.isEmpty(), usesJunit);
    }

    private void read(int i) {
      Token token = code.at(i);
      if (token.is("{")) {
        scopes.add(pendingType);
        pendingType = "";
      } else if (token.is("}") && !scopes.isEmpty()) {
        scopes.remove(scopes.size() - 1);
      } else if (token.is("package") && scopes.isEmpty()) {
        packageName = code.joinedUntil(i + 1, ";");
      } else if (TYPE_WORDS.contains(token.text())
          && code.at(i + 1).kind() == Token.Kind.IDENTIFIER
          && !code.at(i - 1).is(".")) {
        type(i);
      } else if (code.spells(i, "void", "main", "(") && !scopes.contains("")) {
        mainMethod(i);
      }
      usesJunit |= code.spells(i, "org", ".", "junit");
    }

    private void type(int keyword) {
      pendingType = code.at(keyword + 1).text();
      // A longer name than a file may have is left for javac to refuse.
      if (scopes.isEmpty()
          && hasModifier(keyword, "public")
          && pendingType.getBytes(UTF_8).length < 200) {
        stem = pendingType;
      }
    }

    private void mainMethod(int start) {
      String parameters = code.joinedUntil(start + 3, ")");
      String owner = scopes.isEmpty() ? stem : String.join("$", scopes);
      boolean takesStrings =
          parameters.contains("String")
              && !parameters.contains(",")
              && (parameters.contains("[") || parameters.contains("..."));
      if (takesStrings && hasModifier(start, "static")) {
        classic.add(owner);
      } else if (takesStrings || parameters.isEmpty()) {
        modern.add(owner);
      }
    }

    private boolean hasModifier(int declaration, String modifier) {
      return IntStream.iterate(
              declaration - 1, i -> !BOUNDARIES.contains(code.at(i).text()), i -> i - 1)
          .anyMatch(i -> code.at(i).is(modifier));
    }
  }
}
