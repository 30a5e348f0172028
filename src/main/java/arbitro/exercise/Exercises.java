package arbitro.exercise;

import arbitro.exercise.icpc.IcpcFormat;
import arbitro.exercise.own.OwnFormat;
import arbitro.model.InputException;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Loads an exercise: a folder with {@code exercise.yaml}, an ICPC package, or a folder of tests.
 */
public final class Exercises {
  private Exercises() {}

  /** Whether the folder is meant as an exercise. It may still be a broken one. */
  public static boolean isExercise(Path folder) {
    return OwnFormat.manifest(folder).isPresent()
        || IcpcFormat.manifest(folder).isPresent()
        || PlainFolder.holdsTests(folder);
  }

  /**
   * Reads and checks the whole exercise, and runs nothing.
   *
   * @throws InputException at its first fault, naming the file and the line
   */
  public static Exercise load(Path folder, Overrides overrides) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder
              + (Files.exists(folder)
                  ? ": is a file. Name the exercise's folder; unpack a .zip or .kpp package first."
                  : ": no such folder. Check the exercise's path."));
    }
    Exercise exercise = Overriding.apply(read(folder), overrides);
    AnswerCheck.check(exercise);
    return SharedBuilds.of(exercise);
  }

  private static Exercise read(Path folder) {
    return OwnFormat.manifest(folder)
        .map(manifest -> OwnFormat.read(folder, manifest))
        .or(() -> IcpcFormat.manifest(folder).map(manifest -> IcpcFormat.read(folder, manifest)))
        .orElseGet(() -> PlainFolder.read(folder));
  }
}
