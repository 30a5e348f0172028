import arbitro.api.Ruling;
import arbitro.api.TestData;
import arbitro.api.Validator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows a script, knowing of each game only its size and where its creature is. */
public final class ScriptValidator implements Validator {
  private static final int MAX_SIDE = 100;

  /** The words that follow each operation: g is a game's name and 0 a number. */
  private static final Map<String, String> FORMS =
      Map.ofEntries(
          Map.entry("new", "g0000"),
          Map.entry("move", "g00"),
          Map.entry("illegal", "g00"),
          Map.entry("print", "g"),
          Map.entry("copy", "gg"),
          Map.entry("assign", "gg"),
          Map.entry("crop", "gg0"),
          Map.entry("destroy", "g"),
          Map.entry("bad-move", "g(00)++"),
          Map.entry("bad-new", "0000"),
          Map.entry("bad-crop", "g0"));

  private final Map<String, Game> games = new HashMap<>();
  private String[] words;

  private record Game(int rows, int columns, int x, int y) {
    boolean contains(int row, int column) {
      return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    boolean allows(int row, int column) {
      return contains(row, column) && Math.abs(row - x) + Math.abs(column - y) == 1;
    }
  }

  /** A rule that the script breaks. */
  private static final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    Broken(String rule) {
      super(rule);
    }
  }

  @Override
  public Ruling validate(TestData test) {
    List<String> lines = test.input().lines().filter(line -> !line.matches("[ \t]*")).toList();
    for (int i = 0; i < lines.size(); i++) {
      words = lines.get(i).replaceFirst("^[ \t]+", "").split("[ \t]+");
      try {
        require(hasItsForm(), "it is no operation, or has the wrong arguments");
        require(!words[0].startsWith("bad-") || i == lines.size() - 1, "it must come last");
        play();
      } catch (Broken rule) {
        return Ruling.reject("\"" + lines.get(i) + "\": " + rule.getMessage());
      }
    }
    return lines.isEmpty() ? Ruling.reject("the script is empty") : Ruling.accept();
  }

  private boolean hasItsForm() {
    StringBuilder form = new StringBuilder();
    for (String word : List.of(words).subList(1, words.length)) {
      form.append(word.matches("[a-z]") ? 'g' : word.matches("0|-?[1-9]\\d{0,2}") ? '0' : '?');
    }
    return FORMS.containsKey(words[0]) && form.toString().matches(FORMS.get(words[0]));
  }

  private void play() {
    switch (words[0]) {
      case "new" -> {
        Game made = described(2);
        require(made.contains(made.x(), made.y()), "the start must be inside the world");
        define(made);
      }
      case "move" -> {
        require(game(1).allows(number(2), number(3)), "the move must be legal");
        games.put(words[1], new Game(game(1).rows(), game(1).columns(), number(2), number(3)));
      }
      case "illegal", "bad-move" -> {
        for (int i = 2; i < words.length; i += 2) {
          require(!game(1).allows(number(i), number(i + 1)), "the move must be illegal");
        }
      }
      case "copy" -> define(game(2));
      case "assign" -> {
        game(1);
        games.put(words[1], game(2));
      }
      case "crop" -> {
        require(game(2).contains(number(3) - 1, number(3) - 1), "k must fit the world");
        define(new Game(number(3), number(3), 0, 0));
      }
      case "destroy" -> games.remove(words[1], game(1));
      case "bad-new" -> require(!described(1).contains(number(3), number(4)), "it must be bad");
      case "bad-crop" -> require(!game(1).contains(number(2) - 1, number(2) - 1), "k must be bad");
      default -> game(1);
    }
  }

  private Game described(int at) {
    require(Math.max(number(at), number(at + 1)) <= MAX_SIDE, "a side is at most " + MAX_SIDE);
    return new Game(number(at), number(at + 1), number(at + 2), number(at + 3));
  }

  private void define(Game made) {
    require(games.putIfAbsent(words[1], made) == null, "the name is taken");
  }

  private Game game(int at) {
    require(games.containsKey(words[at]), "there is no game " + words[at]);
    return games.get(words[at]);
  }

  private int number(int at) {
    return Integer.parseInt(words[at]);
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new Broken(rule);
    }
  }
}
