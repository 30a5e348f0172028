package arbitro.cli;

import arbitro.model.InputException;
import arbitro.model.cohort.LmsSheet;
import arbitro.model.result.Results;
import arbitro.report.Gradebook;
import arbitro.report.ReportFolder;
import arbitro.report.Shards;
import arbitro.submission.Intake;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro merge}. */
@Command(
    description = "Join the reports of `grade --shard K/N` into those of the whole class.",
    footer = {"%nExample:", "  arbitro merge part1 part2 -o reports"})
final class MergeCommand implements Action {
  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "What a shard's `grade` got as -o, or one exercise's folder in it.")
  private List<Path> folders = new ArrayList<>();

  @Mixin private ReportsOption output;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description =
          "The Moodle worksheet or Canvas export that the shards got, to fill in for uploading.")
  private @Nullable Path roster;

  @Override
  public int run(Context context) {
    Map<String, List<Shards.Part>> byExercise = new TreeMap<>();
    for (Path folder : folders) {
      for (Shards.Part part : partsIn(folder)) {
        byExercise
            .computeIfAbsent(part.results().exercise().name(), name -> new ArrayList<>())
            .add(part);
      }
    }
    // Whatever is wrong with any shard shows before a single report is touched.
    List<Results> joined = byExercise.values().stream().map(Shards::join).toList();
    Optional<LmsSheet> sheet = Optional.ofNullable(roster).flatMap(Intake::sheetOf);
    ClassReports reports = new ClassReports(context, output.folder(), false);
    joined.forEach(results -> reports.write(results, sheet));
    reports.writeGradebook(
        joined.size() > 1
            || folders.stream().anyMatch(folder -> Files.exists(folder.resolve(Gradebook.FILE))),
        joined);
    context.say("Reports are in " + output.folder() + ".");
    return ClassReports.exit(joined);
  }

  private static List<Shards.Part> partsIn(Path folder) {
    List<Shards.Part> parts =
        partIn(folder)
            .map(List::of)
            .orElseGet(
                () ->
                    Locations.foldersIn(folder).stream()
                        .flatMap(inner -> partIn(inner).stream())
                        .toList());
    if (parts.isEmpty()) {
      throw new InputException(
          folder
              + (Files.isDirectory(folder)
                  ? ": no results.json here or one level down"
                  : ": no such folder")
              + ". Name the folders that `grade --shard` got as -o");
    }
    return parts;
  }

  private static Optional<Shards.Part> partIn(Path folder) {
    return ReportFolder.read(folder).map(results -> new Shards.Part(folder, results));
  }
}
