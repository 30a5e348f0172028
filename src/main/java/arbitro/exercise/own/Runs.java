package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.exercise.yaml.Settings;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import arbitro.model.Units;
import arbitro.model.spec.RunSpec;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Reads the settings that say how a program is run. */
final class Runs {
  private static final Duration MAX_TIME = Duration.ofHours(1);
  private static final long GIB = 1024 * Limits.MIB;

  private Runs() {}

  static RunSpec read(Settings settings, Blob input, FileTree files) {
    Map<String, String> env = new TreeMap<>();
    settings
        .all("env")
        .forEach(level -> level.entries().forEach((name, value) -> env.put(name, value.text())));
    return new RunSpec(
        input,
        settings.words("args"),
        Collections.unmodifiableMap(env),
        files,
        new RunSpec.Expectation(exitCode(settings), outputFiles(settings)),
        limits(settings.inside("limits")),
        settings.isOn("terminal"),
        settings.get("runs").map(Node::integer).orElse(1),
        settings.words("validator-args"));
  }

  private static OptionalInt exitCode(Settings settings) {
    return settings
        .get("exit-code")
        .map(code -> code.isNumber() ? OptionalInt.of(code.integer()) : OptionalInt.empty())
        .orElse(RunSpec.Expectation.DEFAULT.exitCode());
  }

  private static List<String> outputFiles(Settings settings) {
    return settings.get("output-files").stream()
        .flatMap(list -> list.items().stream())
        .map(file -> Values.relativePath(file, "the working folder"))
        .distinct()
        .toList();
  }

  private static Limits limits(Settings limits) {
    return Limits.of(
        limits.get("time").map(Runs::time).orElse(Limits.DEFAULT.time()),
        limits
            .get("memory")
            .map(size -> size(size, Limits.MIB, 1024 * GIB))
            .orElse(Limits.DEFAULT.memoryBytes()),
        limits.get("output").map(size -> size(size, 1, GIB)).orElse(Limits.DEFAULT.outputBytes()));
  }

  private static Duration time(Node node) {
    return Units.duration(node.text())
        .filter(time -> !time.isZero() && time.compareTo(MAX_TIME) <= 0)
        .orElseThrow(() -> node.mustBe("a time from 1ms to 1h, such as 2s or 500ms"));
  }

  private static long size(Node node, long least, long most) {
    return Units.bytes(node.text())
        .filter(bytes -> bytes >= least && bytes <= most)
        .orElseThrow(
            () ->
                node.mustBe(
                    "a size with its unit, such as 64MiB, from "
                        + Units.showBytes(least)
                        + " to "
                        + most / GIB
                        + "GiB"));
  }
}
