package arbitro.cli;

import arbitro.exercise.Scaffold;
import arbitro.model.FileTree;
import arbitro.report.view.Printable;
import java.io.PrintStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arbitro new}. */
@Command(
    description = "Write a small working exercise to edit.",
    footer = {"%nExample:", "  arbitro new lab1 --language c --kind io"})
final class NewCommand implements Action {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "The folder to make. It must not exist.")
  private Path name;

  @Option(
      names = "--language",
      paramLabel = "LANGUAGE",
      description = "The reference's language: c, cpp, java (default) or python.")
  private Scaffold.Language language = Scaffold.Language.JAVA;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description =
          "io (default): a program and its output. class: a class behind a driver. interactive: a program that the judge talks to.")
  private Scaffold.Kind kind = Scaffold.Kind.IO;

  @Override
  public int run(Context context) {
    FileTree written = new Scaffold(kind, language).writeTo(name);
    String shown =
        Printable.of(
            name.startsWith(context.folder())
                ? context.folder().relativize(name).toString()
                : name.toString());
    String typed = shown.matches("[\\p{L}\\p{N}_./\\\\-]+") ? shown : "\"" + shown + "\"";
    PrintStream out = context.out();
    out.println("Wrote " + shown + ":");
    written.files().keySet().forEach(path -> out.println("  " + path));
    out.println("Next, make the statement, the solution and the tests your own. Then:");
    out.println("  arbitro verify " + typed);
    out.println("  arbitro grade " + typed + " SUBMISSIONS");
    return Exit.DONE;
  }
}
