package arbitro.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessageTest {
  private static final Path BUNDLES = Path.of("src/main/resources/arbitro/messages");

  @Test
  void everySentenceExistsInItalianWithTheSameArguments() throws IOException {
    List<Path> english;
    try (Stream<Path> files = Files.list(BUNDLES)) {
      english = files.filter(file -> !file.toString().endsWith("_it.properties")).toList();
    }
    assertThat(english).isNotEmpty();
    for (Path file : english) {
      assertThat(arguments(Path.of(file.toString().replace(".properties", "_it.properties"))))
          .as(file.toString())
          .isEqualTo(arguments(file));
    }
  }

  @Test
  void argumentsStayText() {
    assertThat(Message.of("judge.no-file", "$1 {0} l'ora\\").in(Lang.IT))
        .isEqualTo("Il programma non ha scritto il file $1 {0} l'ora\\.");
  }

  @Test
  void anInstructorsOnlyLanguageServesEveryReader() {
    assertThat(new Message.Written(Map.of(Lang.IT, "ciao")).in(Lang.EN)).isEqualTo("ciao");
  }

  private static Map<String, Set<String>> arguments(Path file) throws IOException {
    Properties sentences = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      sentences.load(in);
    }
    return sentences.stringPropertyNames().stream()
        .collect(
            Collectors.toMap(
                key -> key,
                key ->
                    Pattern.compile("\\{\\d}")
                        .matcher(sentences.getProperty(key))
                        .results()
                        .map(found -> found.group())
                        .collect(Collectors.toSet())));
  }
}
