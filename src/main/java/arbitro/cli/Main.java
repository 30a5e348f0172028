package arbitro.cli;

import arbitro.model.InputException;
import arbitro.model.JudgeException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the one place where failures become exit codes. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    configureJvm();
    WarmUp.start();
    System.exit(run(Context.ofProcess(), args));
  }

  static void configureJvm() {
    // Nothing that the judge writes may depend on the host's language.
    Locale.setDefault(Locale.ROOT);
    // picocli would otherwise load java.sql and java.time to offer converters that we never use.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
  }

  /** Runs a command line and gives its exit code. */
  public static int run(Context context, String... args) {
    try {
      return dispatch(context, args);
    } catch (ParameterException e) {
      return badUsage(context, e);
    } catch (InputException e) {
      context.say("arbitro: " + e.getMessage());
      return Exit.BAD_INPUT;
    } catch (JudgeException e) {
      context.say("arbitro: judge-error: " + e.getMessage());
      return Exit.JUDGE_ERROR;
    } catch (RuntimeException | Error e) {
      context.say(
          "arbitro: internal error: "
              + e
              + "\nThis is a bug in Arbitro. With ARBITRO_DEBUG=1 it prints the details for a report.");
      context.variable("ARBITRO_DEBUG").ifPresent(unused -> e.printStackTrace(context.err()));
      return Exit.JUDGE_ERROR;
    } finally {
      context.out().flush();
    }
  }

  private static int dispatch(Context context, String[] args) {
    boolean named = args.length > 0 && Commands.names().contains(args[0]);
    CommandLine parser = Parser.of(named ? List.of(args[0]) : Commands.names(), context.folder());
    ParseResult parsed = parser.parseArgs(args);
    for (CommandLine level : parsed.asCommandLineList()) {
      if (level.isUsageHelpRequested()) {
        level.usage(context.out(), CommandLine.Help.Ansi.OFF);
        return Exit.DONE;
      }
    }
    if (parser.isVersionHelpRequested()) {
      parser.printVersionHelp(context.out(), CommandLine.Help.Ansi.OFF);
      return Exit.DONE;
    }
    if (!parsed.hasSubcommand()) {
      parser.usage(context.err(), CommandLine.Help.Ansi.OFF);
      return Exit.BAD_INPUT;
    }
    return ((Action) parsed.subcommand().commandSpec().userObject()).run(context);
  }

  private static int badUsage(Context context, ParameterException e) {
    context.say("arbitro: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, context.err());
    context.say("See `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
    return Exit.BAD_INPUT;
  }
}
