package arbitro.cli;

import arbitro.model.Units;
import arbitro.model.Version;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Sets up picocli. */
final class Parser {
  private Parser() {}

  static CommandLine of(List<String> commands, Path folder) {
    CommandSpec root = CommandSpec.create().name("arbitro").version("arbitro " + Version.release());
    root.usageMessage()
        .description(
            "Grades course exercises: builds students' programs, runs them on tests in a sandbox, and writes the grades.")
        .synopsisSubcommandLabel("COMMAND")
        .footer(
            "%nExample:",
            "  arbitro grade my-exercise submissions.zip",
            "%nExit codes: 0 done, 1 check or verify found failures, 2 bad usage or input, 3 a fault of the judge.",
            "See `arbitro COMMAND --help` for more.");
    root.addOption(help());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
    CommandLine parser = new CommandLine(root);
    for (String name : commands) {
      CommandLine command = new CommandLine(Commands.create(name));
      command
          .getCommandSpec()
          .addOption(help())
          .usageMessage()
          .sortOptions(false)
          .abbreviateSynopsis(true);
      parser.addSubcommand(name, command);
    }
    // A student's file may well be called @something.
    parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true);
    parser.registerConverter(Path.class, folder::resolve);
    parser.registerConverter(
        Duration.class,
        text ->
            Units.duration(text)
                .filter(time -> !time.isZero())
                .orElseThrow(
                    () ->
                        new TypeConversionException(
                            "'" + text + "' is not a time such as 2s or 500ms")));
    return parser;
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Print this help.")
        .build();
  }
}
