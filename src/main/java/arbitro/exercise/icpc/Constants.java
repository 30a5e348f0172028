package arbitro.exercise.icpc;

import arbitro.exercise.disk.DataFiles;
import arbitro.exercise.yaml.Node;
import arbitro.model.Blob;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in the {@code {{name}}} sequences of a package's programs and group settings. */
record Constants(Map<String, String> values) {
  private static final Pattern SEQUENCE = Pattern.compile("\\{\\{([\\w.]+)}}");

  static Constants of(Problem problem) {
    Map<String, String> values = new HashMap<>();
    for (Node constant :
        problem.yaml().get("constants").map(Node::entries).orElse(Map.of()).values()) {
      boolean hasForms = constant.shape() == Node.Shape.MAP;
      String value = (hasForms ? constant.require("value") : constant).text();
      values.put(constant.key(), value);
      values.put(constant.key() + ".value", value);
      if (hasForms) {
        constant
            .entries()
            .forEach((form, text) -> values.put(constant.key() + "." + form, text.text()));
      }
    }
    return new Constants(values);
  }

  String fill(String text) {
    return SEQUENCE
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
  }

  /** A file with its sequences filled in. */
  Blob read(Path file) {
    Blob content = DataFiles.clean(file);
    if (values.isEmpty()) {
      return content;
    }
    String filled = fill(content.text());
    return filled.equals(content.text()) ? content : Blob.of(filled);
  }
}
