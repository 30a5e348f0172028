package arbitro.exercise;

import arbitro.exercise.own.OwnFormat;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Labelled;
import arbitro.model.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A small working exercise for an instructor to edit, put together from the jar's templates. */
public record Scaffold(Kind kind, Language language) {
  /** How the student's code is tested. */
  public enum Kind implements Labelled {
    /** A whole program, on its input and output. */
    IO("tests/examples/1.out", "tests/hidden/negative.in", "tests/hidden/large.in"),
    /** A class or a module, through a provided driver. */
    CLASS("tests/examples/1.out", "tests/adding/negative.in", "tests/resetting/reuse.in"),
    /** A whole program, against a checker that talks to it. */
    INTERACTIVE("tests/hidden/lowest.in", "tests/hidden/highest.in");

    private final String tests;

    Kind(String... tests) {
      this.tests = String.join(" ", tests);
    }
  }

  /** The language of the reference. */
  public enum Language implements Labelled {
    C("sum.c", "counter.c", "main.c", "guess.c", "referee.c"),
    CPP("sum.cpp", "counter.h", "main.cpp", "guess.cpp", "referee.c"),
    JAVA("Sum.java", "Counter.java", "Main.java", "Guess.java", "Referee.java"),
    PYTHON("sum.py", "counter.py", "main.py", "guess.py", "referee.py");

    private final String sum;
    private final String counter;
    private final String driver;
    private final String guesser;
    private final String referee;

    Language(String sum, String counter, String driver, String guesser, String referee) {
      this.sum = sum;
      this.counter = counter;
      this.driver = driver;
      this.guesser = guesser;
      this.referee = referee;
    }
  }

  /**
   * Writes the exercise into a folder that does not exist yet.
   *
   * @return the files written
   */
  public FileTree writeTo(Path folder) {
    FileTree files = files();
    try {
      if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
        throw new InputException(
            folder.toAbsolutePath().normalize()
                + ": already exists, and is left as it is. Choose another name.");
      }
      files.writeTo(folder);
      return files;
    } catch (IOException e) {
      throw new InputException(
          folder + ": cannot be written. Choose a folder in which you may write.", e);
    }
  }

  private FileTree files() {
    Map<String, Blob> files = new HashMap<>();
    files.put(FileTree.nameOf(OwnFormat.SCHEMA), Blob.resource(OwnFormat.SCHEMA));
    Stream.of(
            List.of("exercise.yaml", "statement.md", "tests/examples/1.in"),
            Words.split(kind.tests),
            programs())
        .flatMap(List::stream)
        .forEach(path -> files.put(path, Blob.of(fill(template(path)))));
    return FileTree.of(files);
  }

  private List<String> programs() {
    String driver = "provided/" + language.label() + "/" + language.driver;
    return switch (kind) {
      case IO -> List.of("solution/" + language.sum);
      case CLASS ->
          language == Language.C
              ? List.of("solution/" + language.counter, driver, "provided/c/counter.h")
              : List.of("solution/" + language.counter, driver);
      case INTERACTIVE -> List.of("solution/" + language.guesser, "checker/" + language.referee);
    };
  }

  private String fill(String text) {
    return kind != Kind.CLASS
        ? text
        : text.replace("{{language}}", language.label())
            .replace("{{driver}}", language.driver)
            .replace("{{interface}}", template("interface." + language.label() + ".md").strip());
  }

  private String template(String path) {
    return Blob.resource("arbitro/templates/" + kind.label() + "/" + path).text();
  }
}
