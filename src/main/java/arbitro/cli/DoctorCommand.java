package arbitro.cli;

import arbitro.language.catalog.Languages;
import arbitro.model.Version;
import arbitro.model.spec.ToolchainSpec;
import arbitro.report.terminal.Style;
import arbitro.report.view.Printable;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Sandboxes;
import arbitro.sandbox.cache.CachedSteps;
import arbitro.sandbox.cache.StepCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code arbitro doctor}. */
@Command(
    description = "Show the toolchains and the sandbox level, and how to mend what is missing.",
    footer = {"%nExample:", "  arbitro doctor"})
final class DoctorCommand implements Action {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "EXERCISE",
      description = "Also test the languages that this exercise declares.")
  private @Nullable String exercise;

  @Mixin private JudgeOptions options;

  @Override
  public int run(Context context) {
    Map<String, ToolchainSpec> declared =
        exercise == null ? Map.of() : options.load(context, exercise).toolchains();
    // A self-test that came from the cache would prove nothing about today's machine.
    try (Sandbox sandbox = Sandboxes.open(options.confined(), context.cacheFolder());
        StepCache cache = StepCache.none()) {
      row(
          context,
          true,
          "arbitro",
          Version.release() + " on Java " + System.getProperty("java.version"));
      row(
          context,
          sandbox.level() != Sandbox.Level.NONE,
          "sandbox",
          sandbox.level().label() + ": " + meaning(sandbox.level()));
      Sandboxes.shortfalls(sandbox).stream()
          .flatMap(String::lines)
          .forEach(line -> context.out().println(" ".repeat(16) + Printable.of(line)));
      Path folder = context.cacheFolder();
      boolean writable =
          (folder.toFile().mkdirs() || Files.isDirectory(folder)) && Files.isWritable(folder);
      row(
          context,
          writable,
          "cache",
          folder
              + (writable
                  ? ""
                  : " cannot be written, so every run starts afresh. Set ARBITRO_CACHE to another folder"));
      new Languages(new CachedSteps(sandbox, cache), declared)
          .checkup()
          .forEach(
              checkup -> row(context, checkup.working(), checkup.language(), checkup.detail()));
    }
    return Exit.DONE;
  }

  private static String meaning(Sandbox.Level level) {
    return switch (level) {
      case NAMESPACES -> "programs see only their own folder and the toolchain, with no network";
      case LANDLOCK ->
          "programs can open only their own folder and the toolchain, with no network. This is weaker than namespaces: they can learn which other files exist, and share the real disk";
      case NONE ->
          "programs run with your own rights, and memory is not limited. `grade` needs --sandbox none";
    };
  }

  private static void row(Context context, boolean good, String name, String detail) {
    Style style = context.style();
    context
        .out()
        .println(
            (good ? style.good("ok  ") : style.warning("mend"))
                + "  "
                + String.format("%-9s ", Printable.of(name))
                + Printable.of(detail.replace('\n', ' ')));
    context.out().flush();
  }
}
