package arbitro.language;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Executable.Fault;
import arbitro.language.catalog.Languages;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Lang;
import arbitro.model.Limits;
import arbitro.model.Program;
import arbitro.model.Words;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.BuildSpec.Habit;
import arbitro.model.spec.BuildSpec.Sanitizer;
import arbitro.model.spec.Overlay;
import arbitro.model.spec.RunSpec;
import arbitro.model.spec.ToolchainSpec;
import arbitro.model.spec.ToolchainSpec.Commands;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Sandboxes;
import arbitro.sandbox.Scratch;
import arbitro.sandbox.Steps;
import arbitro.sandbox.cache.CachedSteps;
import arbitro.sandbox.cache.StepCache;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds and runs small programs with the real tools, in one sandbox that all these tests share.
 */
public final class Trial {
  private static final Path CACHE = Scratch.folder().resolve("test-cache");
  public static final Steps STEPS =
      new CachedSteps(Sandboxes.open(true, CACHE), StepCache.open(CACHE));
  private static final Languages BUILT_IN = new Languages(STEPS, Map.of());
  private static final List<String> IDS = List.of("c", "cpp", "java", "python", "shell");

  private final FileTree files;
  private FileTree provided = FileTree.EMPTY;
  private List<String> accepted = List.of();
  private ToolchainSpec settings = ToolchainSpec.DEFAULT;
  private Set<Sanitizer> sanitizers = Set.of();
  private Set<Habit> habits = Set.of();
  private boolean pinned;
  private Limits limits = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

  private Trial(FileTree files) {
    this.files = files;
  }

  /** From names, each followed by its content as text or as bytes. */
  public static Trial of(Object... namesAndContents) {
    return new Trial(tree(namesAndContents));
  }

  public Trial provided(Object... namesAndContents) {
    provided = tree(namesAndContents);
    return this;
  }

  public Trial accepting(String... languages) {
    accepted = List.of(languages);
    return this;
  }

  public Trial settings(ToolchainSpec newSettings) {
    settings = newSettings;
    return this;
  }

  public Trial flags(String flags) {
    return settings(
        new ToolchainSpec(
            Words.split(flags), Optional.empty(), List.of(), List.of(), 1, Commands.NONE));
  }

  public Trial sanitized(Sanitizer... checks) {
    sanitizers = Set.of(checks);
    return this;
  }

  public Trial habits(Habit... allowed) {
    habits = Set.of(allowed);
    return this;
  }

  public Trial pinned() {
    pinned = true;
    return this;
  }

  public Trial memory(int mebibytes) {
    limits = limits.withMemory(mebibytes * Limits.MIB);
    return this;
  }

  public BuildSpec spec() {
    Map<String, ToolchainSpec> toolchains =
        IDS.stream().collect(Collectors.toMap(id -> id, id -> settings));
    return new BuildSpec(
        List.of(new Overlay("provided", provided, Map.of(), false)),
        List.of(),
        toolchains,
        sanitizers,
        habits,
        pinned);
  }

  public Detection detection() {
    Languages languages =
        settings.commands().suffixes().isEmpty()
            ? BUILT_IN
            : new Languages(STEPS, Map.of("shell", settings));
    return languages.detect(new Program("test", files), accepted, spec());
  }

  public Source source() {
    Detection detection = detection();
    assertThat(detection).isInstanceOf(Detection.Recognised.class);
    return ((Detection.Recognised) detection).source();
  }

  public Executable executable() {
    Build build = source().build(spec());
    assertThat(build).isInstanceOf(Build.Built.class);
    return ((Build.Built) build).executable();
  }

  /** The messages of a build that must fail. */
  public String errors() {
    Build build = source().build(spec());
    assertThat(build).isInstanceOf(Build.Failed.class);
    return ((Build.Failed) build).messages();
  }

  public RunSpec run(String input) {
    return RunSpec.of(Blob.of(input), List.of(), FileTree.EMPTY, limits);
  }

  /** Builds the program once, to be run on several inputs. */
  public Built built() {
    return new Built(this, executable());
  }

  /** What it prints with no input. */
  public String output() {
    return built().output("");
  }

  /** A built program. */
  public record Built(Trial trial, Executable executable) {
    public String output(String input) {
      return output(input, 0);
    }

    /** The output of a run that must end well. */
    public String output(String input, long seed) {
      Outcome outcome = STEPS.run(executable.step(trial.run(input), seed));
      assertThat(outcome.exitedWith(0))
          .as("%s %s: %s", outcome.ending(), outcome.code(), outcome.errors().text())
          .isTrue();
      return outcome.output().text();
    }

    /** The fault of a run that must have one, as its verdict, message and notes. */
    public String fault(String input) {
      Outcome outcome = STEPS.run(executable.step(trial.run(input), 0));
      Fault fault =
          executable
              .fault(trial.run(input), outcome)
              .orElseThrow(
                  () ->
                      new AssertionError(
                          outcome.ending()
                              + " "
                              + outcome.code()
                              + ": "
                              + outcome.errors().text()));
      assertThat(fault.message().in(Lang.IT)).isNotEqualTo(fault.message().in(Lang.EN));
      return fault.verdict().label()
          + ": "
          + Stream.concat(Stream.of(fault.message()), fault.notes().stream())
              .map(each -> each.in(Lang.EN))
              .collect(Collectors.joining("\n"));
    }
  }

  private static FileTree tree(Object... namesAndContents) {
    Map<String, Blob> files = new HashMap<>();
    for (int i = 0; i < namesAndContents.length; i += 2) {
      Object content = namesAndContents[i + 1];
      files.put(
          (String) namesAndContents[i],
          content instanceof byte[] bytes ? Blob.of(bytes) : Blob.of((String) content));
    }
    return FileTree.of(files);
  }
}
