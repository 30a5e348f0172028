package arbitro.report;

import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.result.Results;
import arbitro.model.result.RunInfo;
import arbitro.model.result.StudentResult;
import arbitro.report.view.Printable;
import arbitro.report.view.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Joins the results of {@code grade --shard K/N} into those of a single run. */
public final class Shards {
  /**
   * These may differ between machines. The fingerprint covers what the reference's path leads to.
   */
  private static final Set<String> LOCAL_OPTIONS = Set.of("jobs", "no-cache", "reference");

  /** The results that were found in a folder. */
  public record Part(Path folder, Results results) {
    RunInfo.Shard shard() {
      return results
          .run()
          .shard()
          .orElseThrow(
              () ->
                  new InputException(
                      folder
                          + " is the report of a whole class, not of a shard; merge joins the reports of grade --shard K/N"));
    }
  }

  private Shards() {}

  /** Throws an {@link InputException} for a shard that is missing, repeated or mismatched. */
  public static Results join(List<Part> parts) {
    Part first = parts.get(0);
    String name = first.results().exercise().name();
    if (!FileTree.isSafe(name) || name.contains("/")) {
      throw new InputException(
          first.folder()
              + ": results.json names the exercise '"
              + name
              + "', which is no folder's name; grade that shard again");
    }
    Map<Integer, Part> byIndex = new HashMap<>();
    for (Part part : parts) {
      requireAlike(first, part);
      Part twin = byIndex.put(part.shard().index(), part);
      if (twin != null) {
        throw new InputException(
            "shard "
                + part.shard().index()
                + "/"
                + part.shard().count()
                + " is repeated, in "
                + twin.folder()
                + " and "
                + part.folder()
                + "; give each shard once");
      }
    }
    int count = first.shard().count();
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !byIndex.containsKey(index))
            .mapToObj(index -> index + "/" + count)
            .toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          name
              + ": missing "
              + (missing.size() == 1 ? "shard " : "shards ")
              + Wording.in(Lang.EN).some(missing)
              + "; run grade --shard "
              + missing.get(0)
              + " and add its folder");
    }
    RunInfo run = first.results().run();
    return new Results(
        first.results().exercise(),
        new RunInfo(
            run.version(),
            run.sandbox(),
            run.options(),
            toolchains(parts),
            run.lang(),
            run.reveal(),
            Optional.empty()),
        students(parts));
  }

  private static void requireAlike(Part first, Part other) {
    Map<String, Object> wanted = conditions(first);
    conditions(other)
        .forEach(
            (what, value) -> {
              if (!value.equals(wanted.get(what))) {
                throw mismatch(first, other, what);
              }
            });
  }

  private static Map<String, Object> conditions(Part part) {
    RunInfo run = part.results().run();
    Map<String, Object> conditions = new LinkedHashMap<>();
    conditions.put("the number of shards", part.shard().count());
    conditions.put("the version of Arbitro", run.version());
    Map<String, String> options = new TreeMap<>(run.options());
    options.keySet().removeAll(LOCAL_OPTIONS);
    conditions.put("the options", options);
    conditions.put("--lang or --reveal", List.of(run.lang(), run.reveal()));
    conditions.put("the exercise's tests or scoring", part.results().exercise().fingerprint());
    conditions.put("the students of the class", part.shard().cohort());
    conditions.put("the sandbox level", run.sandbox());
    return conditions;
  }

  /** A shard names only the languages that it met, so the lists differ but must not disagree. */
  private static Map<String, String> toolchains(List<Part> parts) {
    Map<String, String> versions = new TreeMap<>();
    Map<String, Part> witnesses = new HashMap<>();
    for (Part part : parts) {
      part.results()
          .run()
          .toolchains()
          .forEach(
              (language, version) -> {
                Part witness = witnesses.computeIfAbsent(language, key -> part);
                String known = versions.computeIfAbsent(language, key -> version);
                if (!known.equals(version)) {
                  throw mismatch(
                      witness,
                      part,
                      "the " + language + " toolchain (" + known + " against " + version + ")");
                }
              });
    }
    return versions;
  }

  private static List<StudentResult> students(List<Part> parts) {
    Map<String, Part> owners = new HashMap<>();
    List<StudentResult> students = new ArrayList<>();
    for (Part part : parts) {
      for (StudentResult row : part.results().students()) {
        Part twin = owners.put(row.student().id(), part);
        if (twin != null) {
          throw new InputException(
              "student "
                  + Printable.line(row.student().id())
                  + " is in both "
                  + twin.folder()
                  + " and "
                  + part.folder()
                  + "; grade those shards again");
        }
        students.add(row);
      }
    }
    return students;
  }

  private static InputException mismatch(Part one, Part other, String what) {
    return new InputException(
        "mismatched shards: "
            + one.folder()
            + " and "
            + other.folder()
            + " differ in "
            + what
            + "; grade every shard in the same way");
  }
}
