package arbitro.cli;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the man pages and the shell completion from the commands themselves, for the build. */
public final class Manuals {
  private Manuals() {}

  /** The one argument is the {@code share} folder of a package. */
  public static void main(String[] args) throws IOException {
    CommandLine root = Parser.of(Commands.names(), Path.of(""));
    Map<String, Blob> files = new HashMap<>();
    files.put("bash-completion/completions/arbitro", Blob.of(AutoComplete.bash("arbitro", root)));
    Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
        .forEach(
            command -> files.put("man/man1/" + pageName(command) + ".1", Blob.of(page(command))));
    FileTree.of(files).writeTo(Path.of(args[0]));
  }

  private static String pageName(CommandLine command) {
    return command.getCommandSpec().qualifiedName("-");
  }

  private static String page(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    String[] description = spec.usageMessage().description();
    StringJoiner page = new StringJoiner("\n", "", "\n");
    page.add(".TH " + pageName(command).toUpperCase(Locale.ROOT) + " 1 \"\" Arbitro");
    page.add(".SH NAME").add(text(pageName(command)) + " \\- " + text(description[0]));
    page.add(".SH SYNOPSIS")
        .add(
            text(
                command
                    .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                    .getHelp()
                    .synopsis(0)
                    .strip()));
    page.add(".SH DESCRIPTION").add(text(String.join(" ", description)));
    page.add(".SH OPTIONS");
    Stream.concat(spec.positionalParameters().stream(), spec.options().stream())
        .forEach(
            argument ->
                page.add(".TP")
                    .add(".B " + text(heading(argument)))
                    .add(text(String.join(" ", argument.description()))));
    if (!command.getSubcommands().isEmpty()) {
      page.add(".SH COMMANDS");
      command
          .getSubcommands()
          .values()
          .forEach(
              sub ->
                  page.add(".TP")
                      .add(".BR " + pageName(sub) + " (1)")
                      .add(text(sub.getCommandSpec().usageMessage().description()[0])));
    }
    page.add(".SH NOTES").add(".nf");
    Arrays.stream(spec.usageMessage().footer()).forEach(line -> page.add(text(line)));
    return page.add(".fi").toString();
  }

  private static String heading(ArgSpec argument) {
    if (argument instanceof OptionSpec option) {
      return String.join(", ", option.names())
          + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
    }
    return argument.paramLabel();
  }

  private static String text(String plain) {
    return "\\&"
        + plain
            .replace("%n", "")
            .replace("\\", "\\e")
            .replace("-", "\\-")
            .replace("'", "\\(aq")
            .replaceAll("\\R *", " ");
  }
}
