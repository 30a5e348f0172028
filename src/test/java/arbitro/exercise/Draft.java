package arbitro.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Overrides;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** An exercise that a test writes file by file. */
record Draft(Path folder) {
  /**
   * An exercise with a reference and the test {@code a/1}, and these lines after {@code format}.
   */
  static Draft own(Path folder, String yaml) {
    return new Draft(folder)
        .with("exercise.yaml", "format: 1\n" + yaml)
        .with("solution/main.py", "print(1)")
        .with("tests/a/1.in", "1\n");
  }

  Draft with(String path, String text) {
    return with(path, text.getBytes(UTF_8));
  }

  Draft with(String path, byte[] bytes) {
    try {
      FileTree.of(path, Blob.of(bytes)).writeTo(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  Exercise load() {
    return Exercises.load(folder, Overrides.NONE);
  }

  Case test(String id) {
    return load().cases().stream().filter(test -> test.id().equals(id)).findFirst().orElseThrow();
  }

  List<String> ids() {
    return load().cases().stream().map(Case::id).toList();
  }

  /** Why loading fails, with paths relative to the exercise. */
  String error() {
    return assertThrows(InputException.class, this::load)
        .getMessage()
        .replace(folder + File.separator, "");
  }
}
