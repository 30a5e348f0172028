package arbitro.exercise.yaml;

import arbitro.model.Blob;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the judge's own JSON as {@link Node}s. The YAML parser could, but is slow to start. */
final class JsonTree {
  private JsonTree() {}

  static Node resource(String path) {
    try (JsonParser parser = new JsonFactory().createParser(Blob.resource(path).bytes())) {
      parser.nextToken();
      return value(parser, path, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Node value(JsonParser parser, String file, String key) throws IOException {
    Node.Place place = new Node.Place(file, parser.currentTokenLocation().getLineNr(), key);
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      Map<String, Node> entries = new LinkedHashMap<>();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        entries.put(name, value(parser, file, name));
      }
      return Node.map(place, entries);
    }
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(parser, file, key));
      }
      return Node.list(place, items);
    }
    return Node.scalar(place, parser.getText(), parser.hasToken(JsonToken.VALUE_NULL));
  }
}
