package arbitro.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzTargetsTest {
  @ParameterizedTest
  @EnumSource
  void everySeedAndPastFindingIsReadOrRefused(FuzzTargets target) throws IOException {
    List<Path> inputs;
    try (Stream<Path> files = Files.list(Path.of("src/test/fixtures/fuzz", target.label()))) {
      inputs = files.toList();
    }
    assertThat(inputs).isNotEmpty();
    for (Path input : inputs) {
      target.survive(Files.readAllBytes(input));
    }
  }
}
