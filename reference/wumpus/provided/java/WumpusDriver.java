import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Plays the script on standard input, whose operations statement.md lists. */
public final class WumpusDriver {
  private final PrintStream realOutput = System.out;
  private final Map<String, WumpusAdapter> games = new HashMap<>();
  private final StringTokenizer script;

  private WumpusDriver(String script) {
    this.script = new StringTokenizer(script);
  }

  public static void main(String[] args) throws Throwable {
    WumpusDriver.class.getClassLoader().setDefaultAssertionStatus(true);
    WumpusDriver driver = new WumpusDriver(readScript());
    // Only print reaches the real output: whatever else the class says goes to stderr.
    System.setOut(System.err);
    while (driver.script.hasMoreTokens()) {
      driver.play(driver.script.nextToken());
    }
  }

  /** Reads all the input at once, so that a class that waits for a key eats none of it. */
  private static String readScript() throws IOException {
    return new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
  }

  private void play(String operation) throws Throwable {
    switch (operation) {
      case "new" -> games.put(script.nextToken(), create());
      case "move" -> game().move(number(), number());
      case "print" -> print(script.nextToken());
      case "copy" -> games.put(script.nextToken(), game().copy());
      case "assign" -> game().assign(game());
      case "crop" -> games.put(script.nextToken(), game().crop(number()));
      case "destroy" -> {
        games.remove(script.nextToken());
        realOutput.println("destroyed");
      }
      case "illegal" -> attempt(operation, game());
      case "bad-new" -> playLast(operation, "");
      case "bad-move", "bad-crop" -> playLast(operation, script.nextToken());
      default -> throw new IllegalArgumentException("the driver has no operation " + operation);
    }
  }

  /** From here on, an exit ends the script just as reaching its end does. */
  private void playLast(String operation, String name) throws Throwable {
    Thread finish =
        new Thread() {
          @Override
          public void run() {
            finish(name);
          }
        };
    Runtime.getRuntime().addShutdownHook(finish);
    do {
      attempt(operation, games.get(name));
    } while (script.hasMoreTokens());
  }

  private void finish(String name) {
    if (name.isEmpty()) {
      realOutput.println("no crash");
    } else {
      print(name);
    }
  }

  /** A game made from bad arguments is printed, unseen, to prove that it can be used. */
  private void attempt(String operation, WumpusAdapter game) throws Throwable {
    try {
      switch (operation) {
        case "bad-new" -> System.out.print(create());
        case "bad-crop" -> System.out.print(game.crop(number()));
        default -> game.move(number(), number());
      }
    } catch (VirtualMachineError | ReflectiveOperationException crash) {
      throw crash;
    } catch (Throwable refusal) {
      System.err.println("refused");
    }
  }

  private void print(String name) {
    realOutput.append(name).println(':');
    System.setOut(realOutput);
    System.out.println(games.get(name));
    System.setOut(System.err);
  }

  private WumpusAdapter create() throws Throwable {
    return WumpusAdapter.create(number(), number(), number(), number());
  }

  private WumpusAdapter game() {
    return games.get(script.nextToken());
  }

  private int number() {
    return Integer.parseInt(script.nextToken());
  }
}
