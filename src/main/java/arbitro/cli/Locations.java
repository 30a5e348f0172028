package arbitro.cli;

import arbitro.exercise.Exercises;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.Program;
import arbitro.model.cohort.Work;
import arbitro.submission.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what the command line names. */
final class Locations {
  static final String REFERENCE = "reference";
  static final String SUBMISSIONS = "submissions";

  private Locations() {}

  /** A path, or else a name in {@code ./reference}, or else the name of a bundled exercise. */
  static Path exercise(Context context, String name) {
    Path given;
    try {
      given = context.folder().resolve(name);
    } catch (InvalidPathException e) {
      throw new InputException(name + ": " + e.getReason(), e);
    }
    // A student's own folder is often named after the exercise, so being there is not enough.
    Optional<Path> found =
        Stream.concat(Stream.of(given), libraries(context).map(library -> library.resolve(name)))
            .filter(Exercises::isExercise)
            .findFirst();
    if (found.isPresent() || Files.exists(given)) {
      return found.orElse(given);
    }
    String known =
        libraries(context)
            .flatMap(library -> exercisesIn(library).stream())
            .map(folder -> folder.getFileName().toString())
            .distinct()
            .collect(Collectors.joining(", "));
    throw new InputException(
        name
            + ": no such exercise. Give the path of its folder"
            + (known.isEmpty() ? "" : ", or one of these names: " + known));
  }

  /** The exercises in {@code ./reference} that have a folder in {@code ./submissions}. */
  static List<Path> exercisesWithSubmissions(Context context) {
    List<Path> found =
        exercisesIn(context.folder().resolve(REFERENCE)).stream()
            .filter(
                folder ->
                    Files.isDirectory(
                        context.folder().resolve(SUBMISSIONS).resolve(folder.getFileName())))
            .toList();
    if (found.isEmpty()) {
      throw new InputException(
          "no exercise in ./reference has a folder in ./submissions. Name the two: arbitro grade EXERCISE SUBMISSIONS");
    }
    return found;
  }

  static Path submissions(Context context, String exercise) {
    Path folder = context.folder().resolve(SUBMISSIONS).resolve(exercise);
    if (!Files.exists(folder)) {
      throw new InputException(
          folder
              + ": no such folder. Name the folder or archive of submissions after the exercise");
    }
    return folder;
  }

  /** The one program that these files, folders or archives hold. */
  static Program program(List<Path> paths) {
    Work work = Programs.read(paths);
    if (work instanceof Work.Readable readable) {
      return readable.program();
    }
    String names = paths.stream().map(Path::toString).collect(Collectors.joining(" "));
    throw new InputException(
        names
            + ": "
            + (work instanceof Work.Unreadable unreadable
                ? unreadable.reason().in(Lang.EN)
                : "there is no file here. Name your source file, or its folder"));
  }

  /**
   * The paths less an exercise that lies inside one of them: its reference is no part of the
   * student's program. A folder of tests that is itself the path stays, as it holds both.
   */
  static List<Path> without(List<Path> paths, Path exercise) {
    Path excluded = exercise.toAbsolutePath().normalize();
    List<Path> kept = new ArrayList<>();
    for (Path path : paths) {
      Path whole = path.toAbsolutePath().normalize();
      if (whole.equals(excluded) || !excluded.startsWith(whole)) {
        kept.add(path);
        continue;
      }
      Path toward = excluded.getName(whole.getNameCount());
      entriesIn(path).stream()
          .filter(entry -> !entry.getFileName().equals(toward))
          .map(Path::normalize)
          .forEach(kept::add);
    }
    if (kept.isEmpty()) {
      throw new InputException(
          "there is no program here besides the exercise. Name your source file, or its folder");
    }
    return kept;
  }

  /** The folders in a folder, sorted; none when it cannot be listed. */
  static List<Path> foldersIn(Path parent) {
    return entriesIn(parent).stream().filter(Files::isDirectory).toList();
  }

  private static List<Path> entriesIn(Path parent) {
    try (Stream<Path> entries = Files.list(parent)) {
      return entries
          .filter(path -> !path.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static List<Path> exercisesIn(Path library) {
    return foldersIn(library).stream().filter(Exercises::isExercise).toList();
  }

  /** The launcher says where the judge is installed. */
  private static Stream<Path> libraries(Context context) {
    return Stream.concat(
            Stream.of(context.folder()),
            Optional.ofNullable(System.getProperty("arbitro.home")).map(Path::of).stream())
        .map(home -> home.resolve(REFERENCE));
  }
}
