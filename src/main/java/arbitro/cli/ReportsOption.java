package arbitro.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that writes reports. */
final class ReportsOption {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      defaultValue = "reports",
      description = "Where reports go (default: reports).")
  private Path folder;

  Path folder() {
    return folder;
  }
}
