package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.api.TestData;
import arbitro.api.Validator;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;

/** One of a bundled exercise's Java programs, compiled and loaded into the test's own JVM. */
final class ExerciseProgram {
  private record Input(String input, String answer, List<String> args) implements TestData {
    @Override
    public Optional<String> file(String path) {
      return Optional.empty();
    }
  }

  private ExerciseProgram() {}

  /** The class in a source file that needs no other, compiled into {@code classes}. */
  static Class<?> load(String exercise, String source, Path classes)
      throws IOException, ClassNotFoundException {
    Path file = ExampleClass.reference(exercise).resolve(source);
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                file.toString());
    assertThat(status).isZero();
    URL[] path = {classes.toUri().toURL()};
    return new URLClassLoader(path, Validator.class.getClassLoader())
        .loadClass(file.getFileName().toString().replace(".java", ""));
  }

  /** Whether a new instance of a validator accepts an input. */
  static boolean accepts(Class<?> validator, String input) throws ReflectiveOperationException {
    Validator instance = (Validator) validator.getConstructor().newInstance();
    return instance.validate(new Input(input, "", List.of())).credit() == 1;
  }
}
