package arbitro.exercise.own;

import arbitro.exercise.yaml.Node;
import arbitro.model.FileTree;
import arbitro.model.Lang;
import arbitro.model.Message;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Values that several keys share. */
final class Values {
  private Values() {}

  /** An instructor's words: one text, or one for each language. */
  static Message message(Node node) {
    if (node.shape() == Node.Shape.SCALAR) {
      return Message.literal(node.text().strip());
    }
    Map<Lang, String> texts = new EnumMap<>(Lang.class);
    for (Lang lang : Lang.values()) {
      node.get(lang.label()).ifPresent(text -> texts.put(lang, text.text().strip()));
    }
    if (texts.isEmpty()) {
      throw node.error("\"" + node.key() + "\" has no text. Write one, or remove the key.");
    }
    return new Message.Written(texts);
  }

  static Pattern pattern(Node node) {
    try {
      return Pattern.compile(node.text());
    } catch (PatternSyntaxException e) {
      throw node.error(
          "\""
              + node.key()
              + "\" is not a regular expression: "
              + e.getDescription()
              + ". Put a backslash before a bracket, + or * that stands for itself.");
    }
  }

  /** A path inside some folder, with {@code /} between its parts however it was typed. */
  static String relativePath(Node node, String inside) {
    String path = node.text().replace('\\', '/').replaceAll("^\\./|/$", "");
    if (!FileTree.isSafe(path) || path.contains(":")) {
      throw node.mustBe("a path inside " + inside);
    }
    return Normalizer.normalize(path, Normalizer.Form.NFC);
  }
}
